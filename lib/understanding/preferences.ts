import { MAX_COUNT, PLAYLIST_COUNT } from "@/lib/contracts/query";
import { type Adjustment, likenessSchema, type Preferences } from "@/lib/contracts/understanding";
import { LONGEST_VALUE } from "@/lib/contracts/wish";
import { clamp } from "@/lib/music/numbers";
import type { Phrase } from "./encoder/decode";
import type { ValueOf } from "./encoder/labels";
import type { Knowledge } from "./knowledge";
import { limitOf } from "./linking/limits";
import { numbersIn } from "./linking/numbers";
import { isRuledOut } from "./roles";
import { linksIn } from "./tokens";

const SHIFTS: Partial<Record<ValueOf<"shift">, [Adjustment["axis"], Adjustment["direction"]]>> = {
  calmer: ["energy", "less"],
  livelier: ["energy", "more"],
  darker: ["valence", "less"],
  brighter: ["valence", "more"],
  older: ["year", "less"],
  newer: ["year", "more"],
  forerunners: ["year", "less"],
  heirs: ["year", "more"],
  shorter: ["length", "less"],
  longer: ["length", "more"],
  obscurer: ["popularity", "less"],
  "better-known": ["popularity", "more"],
};
const COUNTS: Partial<Record<ValueOf<"count">, number>> = {
  one: 1,
  couple: 2,
  many: PLAYLIST_COUNT,
  playlist: PLAYLIST_COUNT,
};
/** "Nothing too mainstream" and "not the usual hits" ask for the other end. */
const INVERSES: Partial<Record<ValueOf<"option">, ValueOf<"option">>> = {
  obscure: "familiar",
  familiar: "obscure",
  "deep-cuts": "familiar",
  "most-played": "new-to-me",
  "early-work": "late-work",
  "late-work": "early-work",
  "very-close": "loosely",
};
/** Read, so that the answer can name them as unchecked. */
const UNCHECKED = {
  kinds: ["duration", "shape", "position", "wish"],
  options: ["owned", "not-owned", "most-played", "forgotten", "albums", "recurring"],
};

/** All that the phrases ask for besides named things. */
export function preferencesOf(phrases: readonly Phrase[], { text, gazetteer }: Knowledge): Preferences {
  const of = (...kinds: string[]): Phrase[] => phrases.filter(({ kind }) => kinds.includes(kind));
  const options = new Set(
    of("option").map((own) => (isRuledOut(own) ? INVERSES[own.value as ValueOf<"option">] : own.value)),
  );
  const has = (option: ValueOf<"option">): boolean => options.has(option);
  const adjustments = of("shift").flatMap(({ text: words, value, role }): Adjustment[] => {
    const [axis, direction] = (isRuledOut({ role }) ? undefined : SHIFTS[value as ValueOf<"shift">]) ?? [];
    const lineage = value === "forerunners" || value === "heirs";
    return axis && direction ? [{ text: words, axis, direction, value: null, ...(lineage && { lineage }) }] : [];
  });
  const fame = adjustments.find(({ axis }) => axis === "popularity")?.direction;
  const aspects = likenessSchema.shape.aspects.element.options.filter((aspect) => options.has(`same-${aspect}`));
  const closeness = has("very-close") ? "exact" : has("loosely") ? "loose" : "close";
  const [soundtrack] = of("soundtrack").filter((own) => !isRuledOut(own));
  const isUnchecked = (phrase: Phrase): boolean => {
    const { kind, value } = phrase;
    if (kind === "soundtrack") return phrase !== soundtrack;
    if (kind === "shift") return isRuledOut(phrase);
    if (kind !== "option") return UNCHECKED.kinds.includes(kind);
    // Not wanting other artists is how things stand already.
    if (value === "others") return false;
    return isRuledOut(phrase) ? !INVERSES[value as ValueOf<"option">] : UNCHECKED.options.includes(value ?? "");
  };
  return {
    novelty: has("obscure") || fame === "less" ? "obscure" : has("familiar") || fame ? "familiar" : null,
    newToMe: has("new-to-me"),
    deepCuts: has("deep-cuts"),
    surprise: has("surprise"),
    kindred: has("others"),
    period: has("early-work") ? "early" : has("late-work") ? "late" : null,
    likeness: closeness === "close" && aspects.length === 0 ? null : { closeness, aspects },
    adjustments,
    soundtrack: soundtrack
      ? (gazetteer.soundtrackTitle(soundtrack.text) ?? soundtrack.text.slice(0, LONGEST_VALUE))
      : null,
    count: countOf(of("count")),
    forever: phrases.some(({ role }) => role === "block"),
    correction: false,
    links: linksIn(text),
    limits: [...of("length", "tempo"), ...phrases.filter(isUnchecked)].map(limitOf),
  };
}

/** A stated number goes before "a playlist". */
function countOf(phrases: Phrase[]): number | null {
  const stated = phrases.flatMap(({ text }) => numbersIn(text));
  const count = stated[0] ?? phrases.flatMap(({ value }) => COUNTS[value as ValueOf<"count">] ?? [])[0];
  return count === undefined ? null : clamp(Math.round(count), 1, MAX_COUNT);
}
