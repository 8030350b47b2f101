import { clamp } from "@/lib/music/numbers";
import { FAMOUS, LITTLE_KNOWN, OBSCURITY } from "@/lib/music/popularity";
import { defineField, variantOf } from "../field";
import { isAskedByName, seedsOf } from "../kinds";
import { band, levelSchema } from "./levels";

/** From this far along the dial a pick has to be less known than its seed, and either little known or far below it. */
const UNDERGROUND = { dial: 0.65, popularity: 0.53, belowSeed: 0.33 };
const STEP = 0.15;
const UNSUNG = ["lies well off the beaten path", "has flown under most people's radar", "is one for the crate diggers"];

/** From familiar (0) to obscure (1). */
export const obscurity = defineField({
  id: "obscurity",
  schema: levelSchema,
  isDial: true,
  facts: ["popularity"],
  match({ value }, context) {
    // A track that we suggested as underground does not raise the bar for the next ones.
    const seeds = seedsOf(context).flatMap(({ criterion, artist }) =>
      artist.popularity === null ? [] : Math.max(artist.popularity, criterion.track ? UNDERGROUND.popularity : 0),
    );
    const seed = Math.min(...seeds);
    const ceiling =
      seeds.length > 0 ? Math.min(seed, Math.max(UNDERGROUND.popularity, seed - UNDERGROUND.belowSeed)) : FAMOUS;
    return ({ popularity }) => {
      if (popularity === null) return null;
      return Number(value >= UNDERGROUND.dial ? popularity < ceiling : value >= 0.4 || popularity >= FAMOUS);
    };
  },
  name: (level) => band(level, ["well known", "half known", "little known"]),
  evidence: ({ popularity }) =>
    popularity !== null &&
    `artist ${popularity <= LITTLE_KNOWN ? "little known" : popularity < FAMOUS ? "known within the genre" : "widely known"}`,
  phrases: { is: "% tracks" },
  spoken: (level) => band(level, ["well-known", "", "lesser-known"]),
  praise: ({ popularity }, { value }, { variant }) =>
    value > 0.5 && (popularity ?? 1) <= LITTLE_KNOWN && variantOf(UNSUNG, variant),
  yieldsTo: (_own, newer) => isAskedByName(newer) || undefined,
  scale: {
    less: "Better known",
    more: "More obscure",
    step: (sign, _from, current = 0.5) =>
      sign > 0 ? clamp(current + STEP, OBSCURITY.obscure, 1) : clamp(current - STEP, 0, OBSCURITY.familiar),
  },
});
