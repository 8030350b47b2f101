import type { Entity, Understanding } from "@/lib/contracts/understanding";
import { isName, type Role } from "@/lib/contracts/wish";
import { isTermKind } from "@/lib/music/vocabulary";
import type { Phrase } from "./encoder/decode";
import type { Knowledge } from "./knowledge";
import { findCredits, linkName, relationsOf } from "./linking/names";
import { type Linked, linkTerm } from "./linking/terms";
import { isRuledOut } from "./roles";

/** A phrase and what it names. A credited artist's phrase has the role of the work. */
export type Named = { phrase: Phrase; entity: Entity };

export function nameThings(
  phrases: readonly Phrase[],
  knowledge: Knowledge,
): { named: Named[] } & Pick<Understanding, "relations"> {
  const { gazetteer, vocabulary } = knowledge;
  const credits = findCredits(
    phrases.filter(({ kind }) => isName({ type: kind })),
    knowledge,
  );
  // Two tastes are met by what lies between them.
  const isForTwo = phrases.some(({ role }) => role === "partner");
  const link = (phrase: Phrase): Linked | undefined => {
    if (isTermKind(phrase.kind)) return linkTerm(phrase, phrase.kind, vocabulary);
    return isName({ type: phrase.kind }) ? linkName(phrase, credits, gazetteer) : undefined;
  };
  const entities = new Map<Phrase, Entity>();
  const named = phrases.flatMap((own) => {
    const linked = link(own);
    if (!linked) return [];
    const phrase = { ...own, role: credits.find(({ artist }) => artist === own)?.work.role ?? own.role };
    const entity = entityOf(phrase, linked, isForTwo);
    entities.set(own, entity);
    return [{ phrase, entity }];
  });
  return { named, relations: relationsOf(credits, entities) };
}

export function entityOf(phrase: Phrase, linked: Linked, isForTwo = false): Entity {
  const { text, span, role, confidence } = phrase;
  return {
    ...linked,
    text,
    span,
    role: roleOf(phrase, linked, isForTwo),
    confidence: Math.round(confidence * 100) / 100,
    ...(role === "block" && { forever: true }),
  };
}

function roleOf(phrase: Phrase, { type }: Linked, isForTwo: boolean): Role {
  if (isRuledOut(phrase)) return "avoid";
  if (phrase.role === "ask") return "like";
  if (isName({ type })) return isForTwo || ["like", "partner", "praise"].includes(phrase.role) ? "like" : "want";
  return phrase.role === "more" && ["genre", "mood", "theme"].includes(type) ? "blend" : "want";
}
