import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { captionFor } from "@/lib/agents/planner/caption";
import type { TurnRequest } from "@/lib/contracts/api";
import { makeTurn, type Turn } from "@/lib/contracts/turn";
import { recall } from "@/lib/store/remembering";
import { endAbandoned, type RunningTurn, requestStop, runningTurns } from "@/lib/store/running-turns";
import type { SessionRef } from "@/lib/store/sessions";
import { acceptTurn, findTurn } from "@/lib/store/turns";
import { Refusal } from "../refusal";
import { interrupted } from "./endings";
import { execute, type Job, type Services } from "./execution";
import { Heartbeat } from "./heartbeat";
import { finishedTurn, LiveTurn, type TurnEvents } from "./live-turn";
import { isAbandoned, THIS_PROCESS } from "./liveness";

const POLL_MS = 50;

/** Runs turns apart from the requests that sent them. Instances that share a database agree through it alone. */
export class TurnRunner {
  private readonly jobs = new Map<string, Job>();
  /** Ends that the database refused. They are written once it works again. */
  private readonly unstored = new Map<string, Turn>();
  private readonly heartbeat: Heartbeat;

  constructor(private readonly services: Services) {
    this.heartbeat = new Heartbeat(services.database, services.log);
  }

  /** Stores the turn and starts it. A request resent with its key gets the turn that it made before. */
  async submit(session: SessionRef, request: TurnRequest, idempotencyKey: string | null = null): Promise<TurnEvents> {
    const turn = await this.draft(session, request);
    const sent = { turn, request: JSON.stringify(request), idempotencyKey, runner: THIS_PROCESS };
    const accepted = await acceptTurn(this.services.database, session.id, sent);
    if (accepted.request !== sent.request) {
      throw new Refusal("key_reused", "This Idempotency-Key was used for another request. Send a new key with each.");
    }
    if (accepted.id !== turn.id) return this.follow(session, accepted.id);
    const live = new LiveTurn(turn);
    const awaitEarlierTurns = (): Promise<void> => this.awaitTurnsBefore(session, accepted.position, live.signal);
    void this.run({ session, request, live, awaitEarlierTurns });
    return live.follow();
  }

  async follow(session: SessionRef, turnId: string): Promise<TurnEvents> {
    return this.liveTurn(session, turnId)?.follow() ?? this.followStored(session, await this.stored(session, turnId));
  }

  /** Gives the turn once it has ended, which it may have done by itself. */
  async stop(session: SessionRef, turnId: string): Promise<Turn> {
    this.liveTurn(session, turnId)?.stop();
    await requestStop(this.services.database, session.id, turnId);
    return finishedTurn(await this.follow(session, turnId));
  }

  /** Fails the turns that a dead process left running, in one session or in all. Gives those that really run. */
  async settleAbandoned(sessionId?: string): Promise<RunningTurn[]> {
    const { database, log } = this.services;
    await this.storeRefusedEnds();
    const running = await runningTurns(database, sessionId);
    const abandoned = running.filter((row) => !this.jobs.has(row.id) && isAbandoned(row));
    for (const row of abandoned) {
      const turn = await findTurn(database, row.sessionId, row.id);
      if (turn) await endAbandoned(database, interrupted(turn));
      log.warn({ sessionId: row.sessionId, turnId: row.id }, "turn was left running");
    }
    return running.filter((row) => !abandoned.includes(row));
  }

  async idle(): Promise<void> {
    await Promise.all([...this.jobs.values()].map((job) => finishedTurn(job.live.follow())));
  }

  private async draft(session: SessionRef, request: TurnRequest): Promise<Turn> {
    const text = request.text ?? (await this.caption(session, request));
    const { action, count } = request;
    return makeTurn({ id: randomUUID(), createdAt: new Date().toISOString(), text, action, count });
  }

  private async caption(session: SessionRef, request: TurnRequest): Promise<string> {
    const { memory } = await recall(this.services.database, session.id);
    return captionFor(request, memory, await this.services.depsFor(session.listenerId));
  }

  private async run(job: Job): Promise<void> {
    const { id } = job.live.turn;
    this.jobs.set(id, job);
    this.heartbeat.add(job.live);
    const { turn, stored } = await execute(this.services, job);
    this.heartbeat.remove(job.live);
    if (!stored) this.unstored.set(id, turn);
    job.live.emit({ type: "data-turn", data: turn });
    this.jobs.delete(id);
  }

  private async storeRefusedEnds(): Promise<void> {
    const { database, log } = this.services;
    for (const [turnId, turn] of this.unstored) {
      await endAbandoned(database, turn).then(
        () => this.unstored.delete(turnId),
        (error: unknown) => log.warn({ err: error, turnId }, "turn still not stored"),
      );
    }
  }

  private async awaitTurnsBefore(session: SessionRef, position: number, signal: AbortSignal): Promise<void> {
    while (position > 1 && (await this.settleAbandoned(session.id)).some((row) => row.position < position)) {
      await setTimeout(POLL_MS, undefined, { signal });
    }
  }

  private liveTurn(session: SessionRef, turnId: string): LiveTurn | undefined {
    const job = this.jobs.get(turnId);
    return job?.session.id === session.id ? job.live : undefined;
  }

  /** Of a turn that another instance runs, only the start and the end can be seen. */
  private async *followStored(session: SessionRef, first: Turn): TurnEvents {
    yield { type: "data-turn", data: first };
    for (let turn = first; turn.status === "running"; ) {
      await setTimeout(POLL_MS);
      turn = await this.stored(session, first.id);
      if (turn.status !== "running") yield { type: "data-turn", data: turn };
    }
  }

  private async stored(session: SessionRef, turnId: string): Promise<Turn> {
    await this.settleAbandoned(session.id);
    const turn = await findTurn(this.services.database, session.id, turnId);
    if (!turn) throw new Refusal("not_found", "This conversation has no such turn. Reload it to see its turns.");
    return turn;
  }
}
