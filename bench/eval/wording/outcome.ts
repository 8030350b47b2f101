import type { Dependencies } from "@/lib/agents/dependencies";
import type { Criterion, Rating } from "@/lib/contracts/query";
import type { Turn } from "@/lib/contracts/turn";
import { isName } from "@/lib/contracts/wish";
import { nameKey, phraseKey } from "@/lib/music/names";
import type { Track } from "@/lib/music/track";
import { criterionOf, wishIdOf } from "@/lib/query/criterion";
import { Conversation } from "@/testing/conversation";
import type { Case } from "./cases";

/** All that a message led to. Criteria are the query's and the profile's blocks together. */
export type Outcome = {
  turn: Turn;
  /** The answer before the message, and the criteria that were in force. */
  shown: Track[];
  earlier: Criterion[];
  criteria: Criterion[];
  blocks: Criterion[];
  /** Names that the catalogue lacks, as the answer says. The query does not keep those. */
  notFound: Criterion[];
  ratings: Record<string, Rating>;
  isDeadEnd: boolean;
};

export async function play({ before, say }: Pick<Case, "before" | "say">, deps: Dependencies): Promise<Outcome> {
  const conversation = new Conversation(deps);
  for (const text of before) await conversation.say(text);
  const shown = conversation.memory.answers.at(-1) ?? [];
  const earlier = inForce(conversation);
  const turn = await conversation.say(say);
  return {
    ...{ turn, shown, earlier },
    criteria: inForce(conversation),
    blocks: conversation.profile.blocks,
    notFound: notFoundIn(turn, deps),
    ratings: conversation.ratings,
    isDeadEnd: conversation.results.at(-1)?.events.some(({ type }) => type === "dead-end") ?? false,
  };
}

export function inForce({ memory, profile }: Conversation): Criterion[] {
  return [...memory.query.criteria, ...profile.blocks];
}

/** Those of `these` that `others` lack. Strength is left aside, since a genre bends with age. */
export function beyond(these: Criterion[], others: Criterion[]): Criterion[] {
  const known = new Set(others.map(keyOf));
  return these.filter((own) => !known.has(keyOf(own)));
}

export function describe({ op, field, value }: Criterion): string {
  return `${field} ${op} ${typeof value === "object" ? Object.values(value).join("/") : value}`;
}

function keyOf(criterion: Criterion): string {
  const { field, op } = criterion;
  // A song that has been played turns into a seed by itself.
  return `${field === "track" && op === "near" ? "is" : op} ${wishIdOf(criterion)}`;
}

function notFoundIn({ understanding, reply, notes }: Turn, { catalog: { gazetteer } }: Dependencies): Criterion[] {
  const told = phraseKey([reply, ...notes].join(" "));
  return understanding.entities.flatMap(({ type, role, value }) => {
    if (!isName({ type }) || role === "avoid" || !told.includes(nameKey(value))) return [];
    const artist = understanding.relations.find(({ work }) => work === value)?.artist;
    if (type === "artist" ? gazetteer.artist(value) : gazetteer.works(value, artist).length > 0) return [];
    const op = role === "want" ? "is" : "near";
    return criterionOf({
      field: type,
      op,
      value: type === "artist" ? value : { title: value, artist: artist ?? null },
    });
  });
}
