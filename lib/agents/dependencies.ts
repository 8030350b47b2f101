import type { TurnRequest } from "@/lib/contracts/api";
import type { History, Memory, Profile } from "@/lib/contracts/memory";
import type { Trace } from "@/lib/contracts/trace";
import type { Turn } from "@/lib/contracts/turn";
import type { TurnEvent } from "@/lib/contracts/turn-events";
import type { Model } from "@/lib/llm/model";
import type { MemoryEvent } from "@/lib/memory/events";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Catalog } from "@/lib/sources/catalog/catalog";
import type { LinkResolver, MusicSource } from "@/lib/sources/source";
import type { Toolbox } from "@/lib/toolbox/toolbox";
import type { Reader } from "@/lib/understanding/reader";
import type { Character } from "./advocates/advocate";

/** What the agents work with. */
export type Dependencies = {
  vocabulary: Vocabulary;
  /** Knows names and adds its facts to other sources' tracks, whether or not it is among `sources`. */
  catalog: Catalog;
  sources: MusicSource[];
  resolveLink: LinkResolver | null;
  reader: Reader;
  toolbox: Toolbox;
  model: Model | null;
  /** Genre/Mood and Discovery, unless others are given. */
  advocates?: Character[];
};

export type TurnInput = {
  /** The turn as it was accepted. */
  turn: Turn;
  request: TurnRequest;
  memory: Memory;
  profile: Profile;
  /** These two are called only when the turn needs them, since they can be large. */
  loadHistory(): Promise<History>;
  loadPlaylist(): Promise<Track[]>;
  /** The same seed gives the same picks. */
  seed: string;
  signal: AbortSignal;
  emit(event: TurnEvent): void;
  /** Told of an unexpected error that the turn survived. */
  report(error: unknown): void;
};

export type TurnResult = {
  turn: Turn;
  trace: Trace;
  /** To be applied, in order, to the session's Memory and the listener's Profile. */
  events: MemoryEvent[];
};
