import type { Choice } from "@/lib/contracts/action";
import type { PickedTrack, Topic } from "@/lib/contracts/memory";
import type { Wish } from "@/lib/contracts/wish";
import type { MemoryEvent } from "@/lib/memory/events";
import { type Track, trackSchema } from "@/lib/music/track";

/** A turn that needs no search. A null topic leaves the conversation where it was. */
export type Reply = {
  kind: "reply";
  reply: string;
  choices: Choice[];
  topic: Topic | null;
  events: MemoryEvent[];
  /** It tells of the listener's profile or ratings. */
  personal?: boolean;
};

export type Search = {
  kind: "search";
  topic: Topic;
  /** The wishes that this very message added; the topic's others are inherited. */
  fresh: Wish[];
  events: MemoryEvent[];
  /** The topic serves this search alone, and the conversation stays where it was. */
  aside?: boolean;
  /** The answer in which one track is to be replaced. */
  swap?: { answer: PickedTrack[]; trackId: string };
};

/** What a message or a button comes to. */
export type Move = Reply | Search;

export function reply(text: string, more: Partial<Omit<Reply, "kind" | "reply">> = {}): Reply {
  return { kind: "reply", reply: text, choices: [], topic: null, events: [], ...more };
}

/** The reply to a request that could not be acted on. */
export function deadEnd(text: string, more: Partial<Omit<Reply, "kind" | "reply">> = {}): Reply {
  return reply(text, { ...more, events: [{ type: "dead-end" }, ...(more.events ?? [])] });
}

export function likeTrack(track: Track): Wish {
  // Parsing drops a pick's reason, which has no place in a wish.
  return { type: "track", value: track.title, artist: track.artist, role: "like", track: trackSchema.parse(track) };
}

export function isBlank({ wishes, dials }: Topic): boolean {
  const isSet = (dial: unknown): boolean => (Array.isArray(dial) ? dial.length > 0 : dial !== null && dial !== false);
  return wishes.length === 0 && !Object.values({ ...dials, likeness: null }).some(isSet);
}
