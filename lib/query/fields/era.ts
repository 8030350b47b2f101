import { type Range, rangeSchema } from "@/lib/contracts/query";
import { describeYears, EARLIEST_YEAR, LATEST_YEAR, within, yearsSchema } from "@/lib/music/eras";
import { nameKey } from "@/lib/music/names";
import { median, nearness } from "@/lib/music/numbers";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { defineField, impliedBy } from "../field";

/** With nothing to compare with, "older" and "newer" are counted back from today. */
const YEARS_AGO = { older: 30, newer: 6 };
/** Tracks this many years apart have no era in common. */
const YEARS_APART = 25;

export const era = defineField({
  id: "era",
  schema: rangeSchema.extend(yearsSchema.shape).refine(({ from, to }) => from <= to, "the years end before they start"),
  strength: "must",
  facts: ["year"],
  match:
    ({ value, op }) =>
    ({ year }) => {
      if (year === null) return null;
      return within(year, value) ? 1 : op === "near" ? nearness(year, (value.from + value.to) / 2, YEARS_APART) : 0;
    },
  name: nameOf,
  key: (years) => nameKey(years.name ?? describeYears(years)),
  labels: { near: "around %", not: "nothing from %" },
  phrases: { is: "tracks from %" },
  spoken(years, vocabulary) {
    if (!years.name && years.from <= EARLIEST_YEAR) return `${years.to} or earlier`;
    if (years.to >= LATEST_YEAR) return `${years.from} or later`;
    return nameOf(years, vocabulary).replace(/^(?=\d{3}0s)/, "the ");
  },
  implies: ({ value }, { vocabulary }) => impliedBy(vocabulary.find("era", value.name ?? "")),
  scale: {
    less: "Earlier",
    more: "Later",
    step: (sign, from, current) => (current && from.length === 0 ? slid(current, sign) : beyond(from, sign)),
  },
  inputs: { years: { op: "is", description: "Ranges of first-release years" } },
});

function nameOf(years: Range, vocabulary: Vocabulary): string {
  return years.name ? vocabulary.label("era", years.name) : describeYears(years);
}

/** By its own length, or by a decade when it is open at one end. */
function slid({ from, to }: Range, sign: number): Range {
  if (from <= EARLIEST_YEAR) return { from, to: to + 10 * sign };
  if (to >= LATEST_YEAR) return { from: from + 10 * sign, to };
  return { from: from + (to - from + 1) * sign, to: to + (to - from + 1) * sign };
}

function beyond(tracks: Track[], sign: number): Range {
  const thisYear = new Date().getFullYear();
  // Of two middle years, the one further that way.
  const middle = median(tracks.flatMap(({ year }) => (year === null ? [] : sign * year)));
  if (sign < 0) return { from: EARLIEST_YEAR, to: middle === null ? thisYear - YEARS_AGO.older : -middle - 3 };
  const recent = thisYear - YEARS_AGO.newer;
  // One artist's career is short, but among many "newer" than 1973 is not 1976.
  const isOneArtist = tracks.length > 1 && tracks.every(({ artistId }) => artistId === tracks[0]?.artistId);
  const from = middle === null ? recent : Math.max(middle + 3, isOneArtist ? 0 : Math.round((middle + recent) / 2));
  return { from: Math.min(from, recent + 3), to: LATEST_YEAR };
}
