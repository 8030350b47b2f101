import type { PickedTrack } from "@/lib/contracts/memory";
import type { Criterion, Query, Rating } from "@/lib/contracts/query";
import type { AffinityKind } from "@/lib/contracts/taste";
import type { Track } from "@/lib/music/track";

/** All that can change a session's Memory (through `step`) or a listener's Profile (through `learn`). */
export type MemoryEvent =
  | { type: "turn"; query: Query | null; tracks: PickedTrack[] }
  | { type: "play"; trackId: string }
  | { type: "refer"; trackId: string }
  /** A question named this artist. */
  | { type: "discuss"; artist: string }
  | { type: "rate"; track: Track; rating: Rating; was: Rating }
  | { type: "block"; ban: Criterion }
  /** Lifts a block and a session's ban alike. */
  | { type: "allow"; wishId: string }
  /** Drops one artist, genre or activity from the taste. */
  | { type: "forget"; kind: AffinityKind; name: string }
  /** A request came to nothing, such as a name that no source knows. */
  | { type: "dead-end" }
  | { type: "undo" }
  | { type: "reset" }
  | { type: "reset-taste" };
