import { distance } from "fastest-levenshtein";
import type { Entity } from "@/lib/contracts/understanding";
import { describeYears, type Years } from "@/lib/music/eras";
import { phraseKey } from "@/lib/music/names";
import type { Term, TermKind, Vocabulary } from "@/lib/music/vocabulary";
import type { Phrase } from "../encoder/decode";
import { isWord, spanOf, tokenize } from "../tokens";
import { yearsOf } from "./eras";

export type Linked = Pick<Entity, "type" | "value" | "years">;

/** How likely the encoder's value has to be to go before a term that the words hold, and to count at all. */
const ODDS = { sure: 0.8, enough: 0.4 };
/** These can be anything at all, so a near term misleads: "the Vietnam war" is not any war. */
const OPEN_KINDS: TermKind[] = ["theme", "activity"];
const SHORTEST_FORGIVEN = 5;
const LONGEST_TERM = 5;

/** The term that a phrase means: by the vocabulary where that has the words, else by the encoder, else as typed. */
export function linkTerm(
  { text, value, valueOdds }: Pick<Phrase, "text" | "value" | "valueOdds">,
  kind: TermKind,
  vocabulary: Vocabulary,
): Linked {
  const guess = vocabulary.find(kind, value ?? "");
  const likely = valueOdds >= ODDS.enough ? guess : undefined;
  const exact = vocabulary.find(kind, text);
  if (kind === "era") {
    const named = exact ?? termWithin(text, kind, vocabulary);
    const dated = yearsOf(text, exact ? null : value, yearsOfTerm(named));
    const term = dated ? named : likely;
    const isTerm = term && (!dated || describeYears(dated) === describeYears(yearsOfTerm(term) ?? dated));
    if (isTerm) return linked(term);
    if (dated) return { type: kind, value: describeYears(dated), years: dated };
  }
  const term =
    exact ??
    misspelt(text, kind, vocabulary) ??
    (valueOdds >= ODDS.sure ? guess : undefined) ??
    vocabulary.meanings(text)[0] ??
    (OPEN_KINDS.includes(kind) ? undefined : (termWithin(text, kind, vocabulary) ?? likely));
  return term ? linked(term) : { type: kind, value: kind === "theme" ? text : text.toLowerCase() };
}

function linked(term: Term): Linked {
  const years = yearsOfTerm(term);
  return { type: term.kind, value: term.name, ...(years && { years }) };
}

function yearsOfTerm({ from, to }: Partial<Term> = {}): Years | undefined {
  return from === undefined || to === undefined ? undefined : { from, to };
}

/** The longest, and of those the last, since that is the head of an English phrase. */
function termWithin(text: string, kind: TermKind, vocabulary: Vocabulary): Term | undefined {
  const words = tokenize(text).filter(isWord);
  for (let length = Math.min(words.length - 1, LONGEST_TERM); length > 0; length--) {
    for (let from = words.length - length; from >= 0; from--) {
      const term = vocabulary.find(kind, text.slice(...spanOf(words.slice(from, from + length))));
      if (term) return term;
    }
  }
  return undefined;
}

/** Moods are left to the encoder, since one letter makes "lovely" of "lonely". */
function misspelt(text: string, kind: TermKind, vocabulary: Vocabulary): Term | undefined {
  const key = phraseKey(text);
  if (key.length < SHORTEST_FORGIVEN || !["genre", "instrument", "place"].includes(kind)) return undefined;
  const isNear = (phrase: string): boolean => phrase[0] === key[0] && distance(phraseKey(phrase), key) === 1;
  return vocabulary.all(kind).find(({ name, aliases }) => isNear(name) || aliases.some(isNear));
}
