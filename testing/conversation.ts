import type { Dependencies, TurnResult } from "@/lib/agents/dependencies";
import { captionFor } from "@/lib/agents/planner/caption";
import { runTurn } from "@/lib/agents/workflow";
import type { Action } from "@/lib/contracts/action";
import type { TurnRequest } from "@/lib/contracts/api";
import { type History, historySchema } from "@/lib/contracts/memory";
import { playlistOf, UNARRANGED } from "@/lib/contracts/playlist";
import type { Rating } from "@/lib/contracts/query";
import { makeTurn, type Turn } from "@/lib/contracts/turn";
import type { TurnEvent } from "@/lib/contracts/turn-events";
import type { MemoryEvent } from "@/lib/memory/events";
import { emptyMemory, step } from "@/lib/memory/memory";
import { emptyProfile, learn } from "@/lib/memory/profile";
import type { Track } from "@/lib/music/track";
import { bannedAmong } from "@/lib/ranking/gate";
import type { Catalog } from "@/lib/sources/catalog/catalog";
import { createToolbox } from "@/lib/toolbox/toolbox";
import { createEncoder } from "@/lib/understanding/encoder/encoder";
import { createReader } from "@/lib/understanding/reader";
import { DATA_FOLDER, vocabulary } from "./data";

const encoder = createEncoder(DATA_FOLDER);
const toolbox = createToolbox({ vocabulary, dataFolder: DATA_FOLDER });

export function depsFor(catalog: Catalog, others: Partial<Dependencies> = {}): Dependencies {
  const reader = createReader({ vocabulary, gazetteer: catalog.gazetteer, encoder });
  return { vocabulary, catalog, sources: [catalog.source], resolveLink: null, reader, toolbox, model: null, ...others };
}

/** A listener talking to the real workflow, with no server or database between them. */
export class Conversation {
  memory = emptyMemory();
  profile = emptyProfile();
  history: History = historySchema.parse({});
  readonly ratings: Record<string, Rating> = {};
  readonly results: TurnResult[] = [];
  readonly streamed: TurnEvent[] = [];
  readonly errors: unknown[] = [];

  constructor(
    private readonly deps: Dependencies,
    private readonly seed = "fixed",
  ) {}

  say(text: string, count?: number): Promise<Turn> {
    return this.send({ text, count });
  }

  press(action: Action, count?: number): Promise<Turn> {
    return this.send({ action, count });
  }

  get playlist(): Track[] {
    const turns = this.results.map(({ turn }) => turn);
    const bans = [...this.memory.query.criteria, ...this.profile.blocks];
    const banned = bannedAmong(turns, bans, vocabulary);
    return playlistOf({ turns, ratings: this.ratings, arrangement: UNARRANGED, banned });
  }

  apply(event: MemoryEvent): void {
    if (event.type === "rate") this.ratings[event.track.id] = event.rating;
    this.memory = step(this.memory, event);
    this.profile = learn(this.profile, event);
  }

  async send(request: TurnRequest, signal = new AbortController().signal): Promise<Turn> {
    const { memory, profile, seed, deps } = this;
    const text = captionFor(request, memory, deps);
    const turn = makeTurn({
      id: `turn-${this.results.length}`,
      createdAt: new Date().toISOString(),
      text,
      action: request.action,
    });
    const result = await runTurn(deps, {
      ...{ turn, request, memory, profile, seed, signal },
      loadHistory: async () => this.history,
      loadPlaylist: async () => this.playlist,
      emit: (event) => this.streamed.push(event),
      report: (error) => this.errors.push(error),
    });
    for (const event of result.events) this.apply(event);
    this.results.push(result);
    return result.turn;
  }
}
