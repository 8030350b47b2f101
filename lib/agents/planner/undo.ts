import type { Choice } from "@/lib/contracts/action";
import type { Memory } from "@/lib/contracts/memory";
import type { Query } from "@/lib/contracts/query";
import type { MemoryEvent } from "@/lib/memory/events";
import { recentTracks, step } from "@/lib/memory/memory";
import { allOf, describeWork } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { chipsOf } from "@/lib/query/chips";
import { wishIdOf } from "@/lib/query/criterion";
import { isBan, isBlank } from "@/lib/query/kinds";
import { type Reply, reply } from "./move";
import { MORE, STARTERS } from "./replies";

const UNDO: MemoryEvent = { type: "undo" };
const GO_ON: Choice = { ...MORE, label: "Go on from there" };

/** Takes back the latest thing that the listener did: a request that changed nothing, a rating, or a change of query. */
export function undo(memory: Memory, vocabulary: Vocabulary): Reply {
  const describe = (query: Query): string => allOf(chipsOf(query, vocabulary).map(({ label }) => label));
  if (!memory.standstill) {
    const unrated = undoRating(memory);
    if (unrated) return unrated;
  }
  if (memory.earlierQueries.length === 0) return reply("There is nothing to undo yet.", { choices: STARTERS });

  const { query } = step(memory, UNDO);
  const choices = isBlank(query) ? STARTERS : [GO_ON];
  if (memory.standstill) {
    return reply(`That left the request as it was: ${describe(query) || "nothing in particular"}.`, {
      choices: [...choices, { label: "Undo the change before", action: { type: "undo" } }],
      query,
      events: [UNDO],
    });
  }
  const where = describe(query) ? `We are back to: ${describe(query)}.` : "What would you like to hear?";
  return reply(`Undone. ${where}`, { choices, events: [UNDO, ...liftedBlocks(memory, query)] });
}

function undoRating(memory: Memory): Reply | null {
  const rated = memory.lastRatings.at(-1);
  const track = recentTracks(memory).find(({ id }) => id === rated?.trackId);
  if (!rated || !track) return null;
  return reply(`Undone. I have forgotten what you said of ${describeWork(track)}.`, {
    choices: [MORE],
    query: memory.query,
    events: [{ type: "rate", track, rating: rated.replaced ?? "none", was: rated.rating }],
    personal: true,
  });
}

function liftedBlocks({ query, blocked }: Memory, restored: Query): MemoryEvent[] {
  const kept = new Set(restored.criteria.filter(isBan).map(wishIdOf));
  const lifted = query.criteria
    .filter(isBan)
    .map(wishIdOf)
    .filter((id) => !kept.has(id) && blocked.includes(id));
  return lifted.map((id) => ({ type: "allow", wishId: id }));
}
