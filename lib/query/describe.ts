import type { Criterion } from "@/lib/contracts/query";
import { append } from "@/lib/music/multimap";
import { allOf, anyOf, numberWord } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { nameOf } from "./criterion";
import { FIELDS, fieldOf } from "./fields";
import { alternativesOf } from "./kinds";

/** `isMore` when the same request has been answered before. */
export type Described = { criteria: Criterion[]; count: number; vocabulary: Vocabulary; isMore?: boolean };

/** The request in one phrase: "three sad shoegaze tracks from the 1990s, with female vocals". */
export function describeRequest({ criteria, count, vocabulary, isMore }: Described): string {
  const songs = criteria.filter(({ field, op }) => field === "track" && op === "is");
  const named = songs.length <= count ? allOf(songs.map((song) => nameOf(song, vocabulary))) : "";
  const rest = named ? count - songs.length : count;
  if (named && rest === 0) return named;

  const shared = criteria.filter(({ group }) => group === undefined);
  const { adjectives, style, qualifiers } = phrasesOf(shared, vocabulary);
  const noun = rest === 1 ? "track" : "tracks";
  const tracks = [
    numberWord(rest),
    isMore && "more",
    adjectives.join(", "),
    style.endsWith(" music") ? `${noun} of ${style}` : `${style} ${noun}`.trim(),
    named && !criteria.some(({ field }) => field === "artist") && "in the same vein",
    listQualifiers(qualifiers),
  ];
  const groups = alternativesOf(criteria.filter((own) => !shared.includes(own))).map((own) => {
    const phrases = phrasesOf(own, vocabulary);
    return [...phrases.adjectives, phrases.style, listQualifiers(phrases.qualifiers)].filter(Boolean).join(" ");
  });
  const phrase = [tracks.filter(Boolean).join(" "), anyOf(groups)].filter(Boolean).join(": ");
  return named ? `${named}, then ${phrase}` : phrase;
}

export function listQualifiers(qualifiers: string[]): string {
  return qualifiers
    .join(", ")
    .replace(/(from [^,]+), from (?=the \d|\d)/, "$1 in ")
    .replace(/(?<=^by [^,]+), (?=in the vein)/, ", or ");
}

/** The words that go before "tracks", the genre, and the phrases that follow. */
export function phrasesOf(
  criteria: Criterion[],
  vocabulary: Vocabulary,
): { adjectives: string[]; style: string; qualifiers: string[] } {
  const [adjectives, styles, byPhrase]: [string[], string[], Map<string, string[]>] = [[], [], new Map()];
  for (const criterion of criteria.toSorted((a, b) => FIELDS.indexOf(fieldOf(a)) - FIELDS.indexOf(fieldOf(b)))) {
    const { id, phrases, spoken, name } = fieldOf(criterion);
    const [phrase, words] = [phrases?.[criterion.op], (spoken ?? name)(criterion.value, vocabulary)];
    if (!phrase || !words) continue;
    if (phrase.startsWith("%")) (id === "genre" ? styles : adjectives).push(words);
    // A place and an era are both "from", but not one list.
    else append(byPhrase, phrase.includes("from") ? `${phrase}|${id}` : phrase, words);
  }
  const qualifiers = [...byPhrase].map(([phrase, names]) =>
    phrase.replace(/^tracks |\|.*/g, "").replace("%", () => allOf(names)),
  );
  return { adjectives, style: allOf(styles), qualifiers };
}
