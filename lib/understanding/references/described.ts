import { describeYears } from "@/lib/music/eras";
import { nameKey } from "@/lib/music/names";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { criterionOf } from "@/lib/query/criterion";
import { addOfWish } from "@/lib/query/wishes";
import { featuresOf, surelyMeets } from "@/lib/ranking/features";
import type { Knowledge } from "../knowledge";
import { yearsOf } from "../linking/eras";
import type { Linked } from "../linking/terms";
import { isWord, spanOf, tokenize } from "../tokens";

const FITS = 0.5;
const LONGEST_NAME = 12;
/** The words that make the phrase a pointer, which a title might hold too. */
const FRAME = /^(?:the|that|this) |(?<=\S) (?:one|song|track|tune)\b/gi;

/** "The Portishead one", "the 70s one": the most recent shown track that has the name, or else that fits. */
export function findDescribed(phrase: string, { memory, vocabulary }: Knowledge): Track | undefined {
  const answers = [...memory.answers.toReversed(), memory.firstAnswer];
  const description = phrase.replace(FRAME, "");
  const stretches = stretchesOf(description);
  const keys = new Set([phrase, ...stretches].map(nameKey));
  const named = (namesOf: (track: Track) => (string | null | undefined)[]): Track | undefined =>
    answers.flat().find((track) => namesOf(track).some((name) => name && keys.has(nameKey(name))));

  // Of the meanings of each stretch, the track needs one.
  const years = yearsOf(description.replace(/\bone\b/gi, ""), null);
  const traits: Linked[][] = years ? [[{ type: "era", value: describeYears(years), years }]] : [];
  const taken: string[] = [];
  for (const stretch of stretches) {
    const meanings = vocabulary.meanings(stretch).map(({ kind, name }) => ({ type: kind, value: name }));
    if (meanings.length > 0 && !taken.some((longer) => longer.includes(stretch))) traits.push(meanings);
    if (meanings.length > 0) taken.push(stretch);
  }
  const isLacking = /\b(?:without|no)\b/i.test(description);
  const fit = (track: Track): number => {
    const least = Math.min(
      ...traits.map((meanings) => Math.max(...meanings.map((own) => fitOf(track, own, vocabulary)))),
    );
    return traits.length === 0 ? 0 : isLacking ? 1 - least : least;
  };
  const fitting = answers
    .map((answer) => answer.filter((track) => fit(track) >= FITS))
    .find(({ length }) => length > 0);
  return (
    named(({ title, credits, album }) => [title, title.replace(/ \(.*/, ""), album, ...credits]) ??
    fitting?.sort((a, b) => fit(b) - fit(a))[0] ??
    named(({ credits }) => credits.flatMap((credit) => credit.split(" ").filter(({ length }) => length > "the".length)))
  );
}

/** Every run of whole words, the longest first. */
function stretchesOf(text: string): string[] {
  const words = tokenize(text).filter(isWord).slice(0, LONGEST_NAME);
  return words
    .flatMap((_first, from) => words.slice(from).map((_last, more) => words.slice(from, from + more + 1)))
    .sort((a, b) => b.length - a.length)
    .map((run) => text.slice(...spanOf(run)));
}

/** As a wish for the trait would score it. */
function fitOf(track: Track, trait: Linked, vocabulary: Vocabulary): number {
  const criterion = criterionOf(addOfWish({ ...trait, role: "want" }));
  const features = featuresOf([criterion], { vocabulary, anchors: [] });
  return Math.max(0, ...features.map((feature) => (surelyMeets(feature, track) ? (feature.score(track) ?? 0) : 0)));
}
