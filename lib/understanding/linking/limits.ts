import parseDuration from "parse-duration";
import type { Range } from "@/lib/contracts/query";
import type { Preferences } from "@/lib/contracts/understanding";
import { LONGEST_VALUE } from "@/lib/contracts/wish";
import { SECONDS } from "@/lib/query/fields/length";
import { BPM } from "@/lib/query/fields/tempo";
import { around, type Quantity } from "@/lib/query/ranges";
import type { Phrase } from "../encoder/decode";
import { isRuledOut } from "../roles";
import { inDigits, numbersIn } from "./numbers";

/** In seconds. More than this is the length of a playlist or a journey. */
const LONGEST_TRACK = 20 * 60;
const UNITS: [RegExp, string][] = [
  [/(?<![a-z])min(?:s|ut[a-z]*)?(?![a-z])/g, "m"],
  [/(?<![a-z])(?:se[cgk][ou]nd[a-z]*|secs?)/g, "s"],
  [/(?<![a-z])(?:hours?|hrs?|horas?|heures?|stunden?)/g, "h"],
];
const RANGE = /[-–]| (?:to|and|or|bis|und|y|et|e|a|à) /;

type Limit = Preferences["limits"][number];

/** A length or a tempo as a range. Any other wish, and one whose figures make no sense, is kept as unchecked. */
export function limitOf(phrase: Phrase): Limit {
  const { kind, span } = phrase;
  const text = phrase.text.slice(0, LONGEST_VALUE);
  const range =
    kind === "length"
      ? rangeOf(
          secondsIn(text).filter((seconds) => seconds <= LONGEST_TRACK),
          phrase,
          SECONDS,
        )
      : kind === "tempo"
        ? rangeOf(beatsIn(text), phrase, BPM)
        : null;
  const { op, value } = range ?? { op: isRuledOut(phrase) ? "not" : "is", value: text };
  return { field: range ? kind : "unchecked", op, value, text, span };
}

function rangeOf(amounts: number[], phrase: Phrase, quantity: Quantity): { op: "is" | "not"; value: Range } | null {
  const [from, to] = [Math.min(...amounts), Math.max(...amounts)];
  if (!(to > 0 && to <= quantity.most)) return null;
  const op = isRuledOut(phrase) ? "not" : "is";
  if (from < to) return { op, value: { from, to } };
  if (phrase.value !== "under" && phrase.value !== "over") return { op, value: around(to, quantity) };
  // "Nothing over five minutes" is a wish for five at most.
  return {
    op: "is",
    value: (phrase.value === "under") === (op === "is") ? { from: 0, to } : { from, to: quantity.most },
  };
}

/** An amount without a unit takes the next one's, as in "60 to 90 seconds". The usual unit is minutes. */
function secondsIn(text: string): number[] {
  const short = UNITS.reduce((rest, [words, unit]) => rest.replace(words, unit), text.toLowerCase());
  const digits = inDigits(short.replace(/\bhalf an? (?=[mh]\b)/, "0.5 ").replace(/\ban? (?=[mh]\b)/, "1 "))
    .replace(/(?<=\d),(?=\d)/g, ".")
    .replace(/-(?=[msh]\b)/g, " ")
    .replace(/(?<=m) and (?=\d+ ?s\b)/, " ");
  const ends = digits.split(RANGE).filter((end) => /\d/.test(end));
  const unit = /\d ?([msh])\b/.exec(ends.at(-1) ?? "")?.[1] ?? "m";
  return ends.map((end) =>
    Math.round((parseDuration(end.replace(/(?<=^\D*[\d.]+)(?![\d.:]| ?[msh](?![a-z]))/, `${unit} `)) ?? 0) / 1000),
  );
}

/** "One forty" is 140. */
function beatsIn(text: string): number[] {
  return numbersIn(inDigits(text).replace(/\b([12]) (\d\d)\b/g, "$1$2"));
}
