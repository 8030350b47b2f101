import { phraseKey } from "@/lib/music/names";
import type { Track } from "@/lib/music/track";
import { degree, termField, UNSURE } from "../field";
import { wantsSinging } from "./voice";

const REGIONS = new Intl.DisplayNames("en", { type: "region" });

export const place = termField("place", {
  strength: "must",
  facts: ["country", "genres", "sound"],
  isReusable: true,
  match(term, { op }, { vocabulary }) {
    const country = vocabulary.placeOf(term.countries);
    // A ban errs on the safe side, so a city's own scene counts too.
    const isNamed = namedIn([term.name, ...term.aliases, ...(op === "not" ? term.genres : [])]);
    return (track) => {
      if (track.country === null || !term.countries.includes(track.country)) return track.country === null ? null : 0;
      return country === term || isNamed(track) ? 1 : UNSURE;
    };
  },
  evidence: ({ country }) => country !== null && /^[A-Z]{2}$/.test(country) && `artist from ${REGIONS.of(country)}`,
  labels: { is: "from %", near: "from %", not: "nothing from %" },
  phrases: { is: "tracks from %" },
  praise: (_track, { op, value }, { vocabulary }) => op !== "not" && `comes out of ${vocabulary.label("place", value)}`,
  doubt: "My sources give their country, but not their city or region.",
  inputs: { places: { op: "is", description: "Countries or regions" } },
});

export const language = termField("language", {
  strength: "must",
  facts: ["language", "instrumental"],
  match:
    ({ code }) =>
    ({ language, instrumental }) =>
      instrumental ? 0 : degree(language === null ? null : language === code),
  yieldsTo: (own, newer) => (own.op !== "not" && wantsSinging(newer) === false) || undefined,
  labels: { is: "in %", near: "in %", not: "nothing in %" },
  phrases: { is: "tracks sung in %" },
  praise: (_track, { op, value }, { vocabulary }) =>
    op !== "not" && `is sung in ${vocabulary.label("language", value)}`,
  inputs: { languages: { op: "is", description: "Languages of the lyrics" } },
});

/** Sources give only a country, so a city has to show in the artist's genres or description. */
function namedIn(names: string[]): (track: Pick<Track, "genres" | "sound">) => boolean {
  const keys = names.map(phraseKey).filter((key) => key.length > 3);
  return ({ genres, sound }) => {
    const said = phraseKey(`${genres.join(" ")} ${sound ?? ""}`);
    return keys.some((key) => said.includes(key));
  };
}
