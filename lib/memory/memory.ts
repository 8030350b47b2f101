import { type Memory, memorySchema, type PickedTrack, type Topic } from "@/lib/contracts/memory";
import { wishId } from "@/lib/contracts/wish";
import { songKey } from "@/lib/music/track";
import type { MemoryEvent } from "./events";

/** Bounds the snapshot, so that a long conversation costs no more than a short one. */
const ANSWERS_KEPT = 8;
const TOPICS_KEPT = 10;

/** Memory as one turn sees it. `playing` comes with the request, and is never stored. */
export type LiveMemory = Memory & { playing?: PickedTrack };

export function emptyMemory(): Memory {
  return memorySchema.parse({ blocked: [] });
}

export function step(memory: Memory, event: MemoryEvent): Memory {
  switch (event.type) {
    case "turn": {
      const after = withAnswer(withTopic(memory, event.topic), event.tracks);
      // Tracks without a topic are an aside, such as a swap.
      return event.tracks.length > 0 ? { ...after, standstill: event.topic === null } : after;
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
      return {
        ...memory,
        focus: track.id,
        discussed: null,
        standstill: false,
        lastRatings: rating === "none" ? others : [...others, { trackId: track.id, rating }],
      };
    }
    case "allow": {
      const avoids = memory.topic.avoids.filter((avoid) => wishId(avoid) !== event.wishId);
      return withTopic(memory, { ...memory.topic, avoids });
    }
    case "block":
      return { ...memory, blocked: memory.blocked && [...new Set([...memory.blocked, wishId(event.wish)])] };
    case "dead-end":
      return { ...memory, standstill: true };
    case "undo":
      if (memory.standstill) return { ...memory, standstill: false };
      return {
        ...memory,
        topic: memory.earlierTopics.at(-1) ?? emptyMemory().topic,
        earlierTopics: memory.earlierTopics.slice(0, -1),
      };
    case "reset":
      return { ...withTopic(memory, emptyMemory().topic), answers: [], focus: null, discussed: null, lastPlayed: null };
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

export function isSameTopic(a: Topic, b: Topic): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function withTopic(memory: Memory, topic: Topic | null): Memory {
  if (!topic || isSameTopic(topic, memory.topic)) return memory;
  return {
    ...memory,
    topic,
    lastRatings: [],
    standstill: false,
    earlierTopics: [...memory.earlierTopics, memory.topic].slice(-TOPICS_KEPT),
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
