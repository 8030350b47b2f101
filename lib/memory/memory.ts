import { type Memory, memorySchema, type PickedTrack } from "@/lib/contracts/memory";
import { EMPTY_QUERY, type Query } from "@/lib/contracts/query";
import { songKey } from "@/lib/music/track";
import { isSameQuery, wishIdOf } from "@/lib/query/criterion";
import { isBan } from "@/lib/query/kinds";
import type { MemoryEvent } from "./events";

/** Bounds the snapshot, so that a long conversation costs no more than a short one. */
const ANSWERS_KEPT = 8;
const QUERIES_KEPT = 10;

/** Memory as one turn sees it. `playing` comes with the request, and is never stored. */
export type LiveMemory = Memory & { playing?: PickedTrack };

export function emptyMemory(): Memory {
  return memorySchema.parse({});
}

export function step(memory: Memory, event: MemoryEvent): Memory {
  switch (event.type) {
    case "turn": {
      const after = withAnswer(withQuery(memory, event.query), event.tracks);
      // Tracks without a query are an aside, such as a swap.
      return event.tracks.length > 0 ? { ...after, standstill: event.query === null } : after;
    }
    case "play":
      return { ...memory, focus: event.trackId, lastPlayed: event.trackId, discussed: null };
    case "refer":
      return { ...memory, focus: event.trackId, discussed: null };
    case "discuss":
      return { ...memory, discussed: event.artist };
    case "rate": {
      const { track, rating } = event;
      const others = memory.lastRatings.filter(({ trackId }) => trackId !== track.id);
      const earlier = memory.lastRatings.find(({ trackId }) => trackId === track.id);
      const replaced = earlier ? earlier.replaced : event.was === "none" ? undefined : event.was;
      const isTakenBack = rating === "none" || rating === earlier?.replaced;
      return {
        ...memory,
        focus: track.id,
        discussed: null,
        standstill: false,
        lastRatings: isTakenBack ? others : [...others, { trackId: track.id, rating, replaced }],
      };
    }
    case "allow": {
      const criteria = memory.query.criteria.filter((own) => !isBan(own) || wishIdOf(own) !== event.wishId);
      return withQuery(memory, { ...memory.query, criteria });
    }
    case "block":
      return { ...memory, blocked: [...new Set([...memory.blocked, wishIdOf(event.ban)])] };
    case "dead-end":
      return { ...memory, standstill: true };
    case "undo":
      if (memory.standstill) return { ...memory, standstill: false };
      return {
        ...memory,
        query: memory.earlierQueries.at(-1) ?? EMPTY_QUERY,
        earlierQueries: memory.earlierQueries.slice(0, -1),
      };
    case "reset":
      return { ...withQuery(memory, EMPTY_QUERY), answers: [], focus: null, discussed: null, lastPlayed: null };
    case "forget":
    case "reset-taste":
      return memory;
  }
}

/** Every remembered track, the latest answer's first. */
export function recentTracks({ answers, firstAnswer, playing }: LiveMemory): PickedTrack[] {
  return [...answers.toReversed().flat(), ...firstAnswer, ...(playing ? [playing] : [])];
}

export function latestAnswer(memory: Memory): PickedTrack[] {
  return memory.answers.at(-1) ?? [];
}

function withQuery(memory: Memory, query: Query | null): Memory {
  if (!query || isSameQuery(query, memory.query)) return query ? { ...memory, query } : memory;
  return {
    ...memory,
    query,
    lastRatings: [],
    standstill: false,
    earlierQueries: [...memory.earlierQueries, memory.query].slice(-QUERIES_KEPT),
  };
}

function withAnswer(memory: Memory, tracks: PickedTrack[]): Memory {
  if (tracks.length === 0) return memory;
  return {
    ...memory,
    firstAnswer: memory.firstAnswer.length > 0 ? memory.firstAnswer : tracks,
    answers: [...memory.answers, tracks].slice(-ANSWERS_KEPT),
    shown: [...new Set([...memory.shown, ...tracks.map((track) => songKey(track.id))])],
    focus: null,
    discussed: null,
    lastRatings: [],
  };
}
