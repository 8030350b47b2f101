import type { Choice } from "@/lib/contracts/action";
import type { Memory, Topic } from "@/lib/contracts/memory";
import { wishId } from "@/lib/contracts/wish";
import { chipsOf } from "@/lib/memory/chips";
import type { MemoryEvent } from "@/lib/memory/events";
import { recentTracks, step } from "@/lib/memory/memory";
import { allOf, describeWork } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { isBlank, type Reply, reply } from "./move";
import { MORE, STARTERS } from "./replies";

const UNDO: MemoryEvent = { type: "undo" };
const GO_ON: Choice = { ...MORE, label: "Go on from there" };

/** Takes back the latest thing that the listener did: a request that changed nothing, a rating, or a change of topic. */
export function undo(memory: Memory, vocabulary: Vocabulary): Reply {
  const describe = (topic: Topic): string => allOf(chipsOf(topic, vocabulary).map(({ label }) => label));
  if (!memory.standstill) {
    const unrated = undoRating(memory);
    if (unrated) return unrated;
  }
  if (memory.earlierTopics.length === 0) return reply("There is nothing to undo yet.", { choices: STARTERS });

  const { topic } = step(memory, UNDO);
  const choices = isBlank(topic) ? STARTERS : [GO_ON];
  if (memory.standstill) {
    return reply(`That left the request as it was: ${describe(topic) || "nothing in particular"}.`, {
      choices: [...choices, { label: "Undo the change before", action: { type: "undo" } }],
      topic,
      events: [UNDO],
    });
  }
  const where = describe(topic) ? `We are back to: ${describe(topic)}.` : "What would you like to hear?";
  return reply(`Undone. ${where}`, { choices, events: [UNDO, ...liftedBlocks(memory, topic)] });
}

function undoRating(memory: Memory): Reply | null {
  const rated = memory.lastRatings.at(-1);
  const track = recentTracks(memory).find(({ id }) => id === rated?.trackId);
  if (!rated || !track) return null;
  return reply(`Undone. I have forgotten what you said of ${describeWork(track)}.`, {
    choices: [MORE],
    topic: memory.topic,
    events: [{ type: "rate", track, rating: "none", was: rated.rating }],
    personal: true,
  });
}

function liftedBlocks({ topic, blocked }: Memory, restored: Topic): MemoryEvent[] {
  const kept = new Set(restored.avoids.map(wishId));
  const lifted = topic.avoids.map(wishId).filter((id) => !kept.has(id) && (blocked?.includes(id) ?? true));
  return lifted.map((id) => ({ type: "allow", wishId: id }));
}
