import type { Choice } from "@/lib/contracts/action";
import type { Memory, PickedTrack } from "@/lib/contracts/memory";
import type { Edit, Query } from "@/lib/contracts/query";
import type { MemoryEvent } from "@/lib/memory/events";
import { recentTracks } from "@/lib/memory/memory";
import { isTermKind, type Vocabulary } from "@/lib/music/vocabulary";
import { apply } from "@/lib/query/apply";
import { wishIdOf } from "@/lib/query/criterion";
import { isBan } from "@/lib/query/kinds";

/** A turn that needs no search. A null query leaves the conversation where it was. */
export type Reply = {
  kind: "reply";
  reply: string;
  choices: Choice[];
  query: Query | null;
  events: MemoryEvent[];
  /** It tells of the listener's profile or ratings. */
  personal?: boolean;
};

/** `query` is what the edits make of `base`. */
export type Search = {
  kind: "search";
  base: Query;
  edits: Edit[];
  query: Query;
  events: MemoryEvent[];
  /** An empty query is enough to go on, as when an assistant has chosen the tool. */
  isOpenEnded?: boolean;
  /** The query serves this search alone, and the conversation stays where it was. */
  aside?: boolean;
  /** The answer in which one track is to be replaced. */
  swap?: { answer: PickedTrack[]; trackId: string };
};

/** What a message or a button comes to. */
export type Move = Reply | Search;

/** Applies every edit: to the query, and through events to the ratings and the lasting blocks. */
export function searchOf(given: Edit[], memory: Memory, vocabulary: Vocabulary): Search {
  const edits = given.map((edit) => inOwnWords(edit, vocabulary));
  const shown = recentTracks(memory);
  const query = apply(memory.query, edits, { vocabulary, shown });
  const events = edits.flatMap((edit): MemoryEvent[] => {
    if (edit.type === "reset") return edit.scope === "all" ? [{ type: "reset" }] : [];
    if (edit.type === "drop")
      return edit.id.startsWith("avoid:") ? [{ type: "allow", wishId: edit.id.slice("avoid:".length) }] : [];
    if (edit.type === "rate") {
      const track = shown.find(({ id }) => id === edit.trackId);
      return track ? [{ type: "rate", track, rating: edit.rating, was: "none" }] : [];
    }
    if (edit.type !== "add" || !edit.forever) return [];
    const ban = query.criteria.find((own) => isBan(own) && wishIdOf(own) === wishIdOf(edit));
    return ban ? [{ type: "block", ban }] : [];
  });
  return { kind: "search", base: memory.query, edits, query, events };
}

/** A program may send "Synthpop" for the vocabulary's "synth-pop". */
function inOwnWords(edit: Edit, vocabulary: Vocabulary): Edit {
  if (edit.type !== "add" || typeof edit.value !== "string" || !isTermKind(edit.field)) return edit;
  const typed = edit.field === "theme" ? edit.value : edit.value.toLowerCase();
  return { ...edit, value: vocabulary.find(edit.field, edit.value)?.name ?? typed };
}

/** Whether the edit wants other tracks, as a ban or a rating alone does not. */
export function asksForTracks(edit: Edit): boolean {
  if (edit.type === "add") return edit.op !== "not" || (edit.strength ?? "must") !== "must";
  return edit.type !== "rate" && edit.type !== "reset";
}

/** Whether the edit holds even when nothing is searched for: a ban, or a wish let go. */
export function isLasting(edit: Edit): boolean {
  return edit.type === "drop" || (edit.type === "add" && !asksForTracks(edit));
}

export function reply(text: string, more: Partial<Omit<Reply, "kind" | "reply">> = {}): Reply {
  return { kind: "reply", reply: text, choices: [], query: null, events: [], ...more };
}

/** The reply to a request that could not be acted on. */
export function deadEnd(text: string, more: Partial<Omit<Reply, "kind" | "reply">> = {}): Reply {
  return reply(text, { ...more, events: [{ type: "dead-end" }, ...(more.events ?? [])] });
}
