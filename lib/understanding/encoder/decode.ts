import type { Span } from "@/lib/contracts/understanding";
import { mean } from "@/lib/music/numbers";
import { isWord, spanOf, type Token } from "../tokens";
import { isNameKind, KINDS, type Kind, NAME_KINDS, type PhraseRole, ROLES, TAGS } from "./labels";

/** Some words of a message, and what the encoder takes them for. */
export type Phrase = {
  text: string;
  span: Span;
  kind: Kind;
  role: PhraseRole;
  /** How likely each role is. */
  roles: Record<PhraseRole, number>;
  /** The likeliest of its kind's values, where the kind has any. */
  value: string | null;
  valueOdds: number;
  /** That these words are a phrase of this kind. */
  confidence: number;
};

/** For each word, the encoder's scores. */
export type WordScores = Record<"tag" | "role" | "value", Float32Array>;

/** Each value of a kind, and the place of its score. */
export type ValuesByKind = ReadonlyMap<string, { value: string; index: number }[]>;

export function oddsOf<Label extends string>(
  labels: readonly Label[],
  scores: ArrayLike<number>,
): Record<Label, number> {
  const odds = softmax(Array.from(scores));
  return Object.fromEntries(labels.map((label, index) => [label, odds[index] ?? 0])) as Record<Label, number>;
}

export function certain<Label extends string>(labels: readonly Label[], right: Label): Record<Label, number> {
  return oddsOf(
    labels,
    labels.map((label) => (label === right ? 0 : -Infinity)),
  );
}

export function likeliest<Label extends string>(odds: Record<Label, number>, among: readonly Label[]): Label {
  return among.reduce((best, label) => (odds[label] > odds[best] ? label : best));
}

export function decode(text: string, tokens: Token[], scores: WordScores[], values: ValuesByKind): Phrase[] {
  const tagOdds = scores.map(({ tag }) => softmax(Array.from(tag)));
  const path = likeliestPath(tagOdds);
  return path.flatMap((tag, from): Phrase[] => {
    const kind = KINDS[(tag - 1) / 2];
    if (!kind) return [];
    let to = from + 1;
    while (path[to] === tag + 1) to++;
    const average = (head: "role" | "value", index: number): number =>
      mean(scores.slice(from, to).map((word) => word[head][index] ?? 0)) ?? 0;

    const roles = oddsOf(
      ROLES,
      ROLES.map((_role, index) => average("role", index)),
    );
    const own = values.get(kind) ?? [];
    const valueOdds = softmax(own.map(({ index }) => average("value", index)));
    const best = Math.max(0, ...valueOdds);
    const span = spanOf(trimmed(tokens.slice(from, to)));
    // The catalogue tells a title from an artist, so doubt between those does not count.
    const alike = isNameKind(kind) ? NAME_KINDS : [kind];
    const tags = alike.flatMap((other) => [1, 2].map((part) => 2 * KINDS.indexOf(other) + part));
    const confidence =
      mean(tagOdds.slice(from, to).map((odds) => tags.reduce((sum, at) => sum + (odds[at] ?? 0), 0))) ?? 0;
    const value = own[valueOdds.indexOf(best)]?.value ?? null;
    return [
      {
        text: text.slice(...span),
        span,
        kind,
        role: likeliest(roles, ROLES),
        roles,
        value,
        valueOdds: best,
        confidence,
      },
    ];
  });
}

/** The likeliest tags in which a further word follows a word of its own kind. Odd tags start a phrase, even ones go on. */
function likeliestPath(odds: number[][]): number[] {
  let totals = TAGS.map((_tag, index) => (index === 0 ? 0 : -Infinity));
  const origins = odds.map((word) => {
    const before = totals;
    const best = before.indexOf(Math.max(...before));
    const from = before.map((own, tag) =>
      tag === 0 || tag % 2 === 1 ? best : own > (before[tag - 1] ?? 0) ? tag : tag - 1,
    );
    totals = from.map((origin, tag) => (before[origin] ?? 0) + Math.log(word[tag] ?? 0));
    return from;
  });
  let tag = totals.indexOf(Math.max(...totals));
  return origins
    .toReversed()
    .map((from) => {
      const own = tag;
      tag = from[own] ?? 0;
      return own;
    })
    .reverse();
}

/** Without the commas, dashes and quotes at its ends. */
function trimmed(tokens: Token[]): Token[] {
  const isPart = (token: Token): boolean => isWord(token) || !/^[,;:"'\-/?&]$/.test(token.key);
  return tokens.some(isPart) ? tokens.slice(tokens.findIndex(isPart), tokens.findLastIndex(isPart) + 1) : tokens;
}

function softmax(scores: number[]): number[] {
  const most = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - most));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}
