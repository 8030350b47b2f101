import type { Brief } from "@/lib/contracts/brief";
import { wished } from "@/lib/memory/brief";
import { phraseKey } from "@/lib/music/names";
import { anyOf } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import type { Term, Vocabulary } from "@/lib/music/vocabulary";
import type { Requirement } from "./requirements";
import { type Target, termsOf } from "./target";

/** Where a track should be from, in what language, and in whose voice. */
export function originRequirements(brief: Brief, target: Target, vocabulary: Vocabulary): (Requirement | false)[] {
  const places = termsOf(brief, vocabulary, "place");
  const languages = termsOf(brief, vocabulary, "language");
  const voices = wished(brief, "voice");
  const local = places.filter((place) => isWithinCountry(place, vocabulary));
  const isFrom = (track: Track, place: Term): boolean | null => {
    if (track.country === null) return null;
    return place.countries.includes(track.country) && (!local.includes(place) || mentions(track, place) || null);
  };
  return [
    places.length > 0 && {
      label: `from ${labelsOf(places)}`,
      covers: { type: "place" },
      met: (track) =>
        places
          .map((place) => isFrom(track, place))
          .reduce((best, next) => best || (next === false ? best : next), false),
      praise: (track) => `comes out of ${labelsOf(places.filter((place) => isFrom(track, place)))}`,
    },
    languages.length > 0 && {
      label: `sung in ${labelsOf(languages)}`,
      covers: { type: "language" },
      met: ({ language }) => (language === null ? null : target.languages.includes(language)),
      praise: ({ language }) => `is sung in ${labelsOf(languages.filter(({ code }) => code === language))}`,
    },
    target.voice !== null &&
      voices.length > 0 && {
        label: `sung with ${labelsOf(termsOf(brief, vocabulary, "voice"))}`,
        covers: { type: "voice" },
        met: ({ voice }) => (voice === null ? null : voices.includes(voice)),
        praise: ({ voice }) => `has ${vocabulary.label("voice", voice ?? "")}`,
      },
  ];
}

/** A city or region shares its code with a country, which the vocabulary lists first. */
function isWithinCountry(place: Term, vocabulary: Vocabulary): boolean {
  return vocabulary.all("place").find(({ countries }) => countries.join() === place.countries.join()) !== place;
}

/** Sources give only a country, so a city has to show in the artist's genres or description. */
function mentions({ genres, sound }: Track, { name, aliases }: Term): boolean {
  const said = phraseKey(`${genres.join(" ")} ${sound ?? ""}`);
  return [name, ...aliases].map(phraseKey).some((key) => key.length > 3 && said.includes(key));
}

function labelsOf(terms: Term[]): string {
  return anyOf(terms.map(({ label, name }) => label ?? name));
}
