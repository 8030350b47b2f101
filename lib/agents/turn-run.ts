import { once } from "node:events";
import type { Timing } from "@/lib/contracts/trace";
import type { Argument } from "@/lib/contracts/turn";
import type { Question } from "@/lib/llm/model";
import type { Track } from "@/lib/music/track";
import { isSourceError, type SearchContext } from "@/lib/sources/source";
import type { Dependencies, TurnInput } from "./dependencies";

type Speech = Pick<Argument, "agent" | "kind" | "text" | "by"> & { track?: Track; upheld?: boolean };

/** The agents' line to the outside during one turn, and the record of what happened on it. */
export class TurnRun {
  readonly debate: Argument[] = [];
  readonly notes = new Set<string>();
  readonly timeline: Timing[] = [];
  /** Why rules first stood in for a configured model. */
  fallback: string | null = null;
  modelAnswered = false;
  /** How many searches have failed, the silently offline included. */
  failures = 0;
  opening: SearchContext["opening"];
  private readonly began = Date.now();
  private readonly sourceCalls = new Map<string, number>();

  constructor(
    readonly deps: Dependencies,
    readonly input: Pick<TurnInput, "signal" | "emit" | "report" | "seed">,
    /** The listener's words, or a button's caption. */
    readonly message = "",
  ) {}

  get elapsedMs(): number {
    return Date.now() - this.began;
  }

  say({ track, upheld, ...speech }: Speech): void {
    const label = track ? { id: track.id, title: track.title, artist: track.artist } : null;
    const argument = { ...speech, trackId: label?.id ?? null, track: label, upheld: upheld ?? null };
    this.debate.push(argument);
    this.input.emit({ type: "data-argument", data: argument });
  }

  async stage<T>(name: string, work: () => Promise<T>): Promise<T> {
    const startedAt = Date.now();
    const result = await work();
    this.input.signal.throwIfAborted();
    this.record({ kind: "stage", name, startedAt });
    return result;
  }

  /** The model's answer, or null when rules have to decide. */
  async ask<T>(name: string, question: Omit<Question<T>, "signal">): Promise<T | null> {
    const { model } = this.deps;
    if (!model) return null;
    const startedAt = Date.now();
    const answer = await model.ask({ ...question, signal: this.input.signal });
    if (answer.ok) {
      this.modelAnswered = true;
      this.record({ kind: "model", name, startedAt, tokens: answer.tokens });
      return answer.value;
    }
    if (answer.called) this.record({ kind: "model", name, startedAt, failure: answer.cause });
    if (this.fallback === null) this.notes.add(answer.cause);
    this.fallback ??= answer.cause;
    return null;
  }

  /** Runs searches for at most `ms`, then calls off whatever is still under way. False when time ran out. */
  async searchWithin(ms: number, searches: (context: SearchContext) => Promise<unknown>): Promise<boolean> {
    const over = new AbortController();
    const signal = AbortSignal.any([this.input.signal, over.signal]);
    const timer = setTimeout(() => over.abort(), ms);
    // Node 20 never frees a combined signal that still has a listener, and this one would hold the whole turn.
    const cutShort = once(signal, "abort").then(() => false);
    const context: SearchContext = {
      signal,
      deadline: Date.now() + ms,
      spent: this.sourceCalls,
      opening: this.opening,
      onCall: (call) => this.record({ kind: "source", ...call }),
    };
    try {
      return await Promise.race([searches(context).then(() => true), cutShort]);
    } finally {
      clearTimeout(timer);
      over.abort();
    }
  }

  /** A search's result, or null with a note when it fails: no one source or advocate may cost the turn. */
  async attempt<T>(search: () => Promise<T> | undefined, context: SearchContext): Promise<T | null> {
    try {
      return (await search()) ?? null;
    } catch (error) {
      // Whoever called the search off accounts for it.
      if (!context.signal.aborted) this.survive(error);
      return null;
    }
  }

  private survive(error: unknown): void {
    this.failures++;
    if (!isSourceError(error)) {
      this.input.report(error);
      this.notes.add("One of the searches failed, so there was less to choose from.");
    } else if (error.kind === "failed") {
      this.notes.add(`${error.label} failed, so its tracks may be missing. ${error.message}`);
    } else if (error.kind === "dropped") {
      this.notes.add(`${error.label} was too busy for some of the searches.`);
    }
  }

  private record(timing: Pick<Timing, "kind" | "name"> & Partial<Timing> & { startedAt: number }): void {
    const { kind, name, startedAt, failure = null, tokens = null } = timing;
    this.timeline.push({ kind, name, startMs: startedAt - this.began, ms: Date.now() - startedAt, failure, tokens });
  }
}
