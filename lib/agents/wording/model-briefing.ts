import type { Track } from "@/lib/music/track";
import { chipsOf } from "@/lib/query/chips";
import { isBan } from "@/lib/query/kinds";
import type { Ranker } from "@/lib/ranking/ranker";
import type { TurnRun } from "../turn-run";

const LONGEST_REQUEST = 700;
const LONGEST_SPEECH = 400;
const BANS_RECALLED = 8;
/** A year or a percentage. */
const FIGURE = /\b(?:1[5-9]|20)\d\d\b|\d+ ?%/g;

/** The request as a model is told it. The listener's profile is never part of it. */
export function briefingFor({ brief, plan, vocabulary }: Ranker, { message }: TurnRun): string {
  const bans = brief.criteria.filter((own) => isBan(own) && own.origin !== "profile").slice(-BANS_RECALLED);
  const chips = chipsOf({ criteria: [...brief.criteria.filter((own) => !isBan(own)), ...bans] }, vocabulary);
  return [
    `Listener's message: ${JSON.stringify(message.slice(0, LONGEST_REQUEST))}`,
    `In force from the whole conversation: ${chips.map(({ label }) => label).join("; ") || "nothing in particular"}`,
    `Goal: ${plan.analysis.goal}`,
  ].join("\n");
}

/** A model's words about a track, or null when they state a year or a percentage that nobody gave it. */
export function vetted(text: string, track: Track, { brief }: Ranker, { message }: TurnRun): string | null {
  const given = new Set(JSON.stringify([message, track, brief.criteria, brief.anchors]).match(FIGURE));
  const figures = text.match(FIGURE) ?? [];
  const isSound = text.trim() !== "" && text.length <= LONGEST_SPEECH && figures.every((figure) => given.has(figure));
  return isSound ? text.trim() : null;
}

/** The entries whose number is that of a listed item, each item once. Any other number is dropped. */
export function matchNumbers<Entry extends { number: number }, Item>(
  entries: Entry[],
  items: readonly Item[],
): [Entry, Item][] {
  return entries.flatMap((entry, index): [Entry, Item][] => {
    const item = items[entry.number - 1];
    return item !== undefined && entries.findIndex(({ number }) => number === entry.number) === index
      ? [[entry, item]]
      : [];
  });
}
