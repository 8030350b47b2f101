import type { Contender } from "@/lib/contracts/turn";
import { FAMOUS, LITTLE_KNOWN } from "@/lib/music/popularity";
import { allOf, capitalise } from "@/lib/music/prose";
import { DEEP_CUT, type Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Candidate } from "./assess";

const GENRES_LISTED = 4;
const REGIONS = new Intl.DisplayNames("en", { type: "region" });

export function energyWord(energy: number): string {
  return energy < 0.2
    ? "very still"
    : energy < 0.4
      ? "gentle"
      : energy < 0.6
        ? "mid-paced"
        : energy < 0.8
          ? "lively"
          : "high-energy";
}

export function fameWord(popularity: number): string {
  return popularity <= LITTLE_KNOWN ? "little known" : popularity < FAMOUS ? "known within the genre" : "widely known";
}

/** All that the sources say of a candidate, as short phrases. What they do not say is left out. */
export function factsOf({ track, kin }: Candidate, vocabulary: Vocabulary): string[] {
  const genres = track.genres.slice(0, GENRES_LISTED).map((genre) => vocabulary.label("genre", genre));
  const facts = [
    kin?.stated && `listed as similar to ${kin.seed}`,
    genres.join(", "),
    [...track.moods, ...(track.energy === null ? [] : [energyWord(track.energy)])].join(", "),
    track.themes.length > 0 && `about ${allOf(track.themes)}`,
    track.instrumental ? "instrumental" : track.voice && `${track.voice} vocals`,
    track.explicit && "explicit lyrics",
    track.knownFrom && `heard in ${track.knownFrom}`,
    (track.standing ?? 1) <= DEEP_CUT && "deep cut",
    track.popularity !== null && `artist ${fameWord(track.popularity)}`,
    track.country?.match(/^[A-Z]{2}$/) && `artist from ${REGIONS.of(track.country)}`,
    track.sound && `artist's sound: ${track.sound}`,
  ];
  return facts.filter((fact): fact is string => Boolean(fact));
}

export function evidenceOf(candidate: Candidate, vocabulary: Vocabulary): Contender["evidence"] {
  const { track, lead } = candidate;
  const from = track.sources[0]?.name ?? "catalog";
  const facts = [
    ...factsOf(candidate, vocabulary),
    ...(track.year === null ? [] : [`first released in ${track.year}`]),
  ];
  const sourced = facts.map((fact) => ({ text: capitalise(fact), from }));
  return lead ? [...sourced, { text: "Suggested for this request, then found in a source", from: "model" }] : sourced;
}

/** One numbered line for a model. Titles are quoted as JSON, so that none can pass for an instruction or a new line. */
export function lineFor(candidate: Candidate, number: number, vocabulary: Vocabulary): string {
  const { track, misses } = candidate;
  const lacks = misses.length > 0 ? [`NOT shown to be ${allOf(misses.map(({ label }) => label))}`] : [];
  const facts = [...factsOf(candidate, vocabulary), ...lacks].join("; ").replace(/\s+/g, " ");
  return `${number}. ${JSON.stringify(headingOf(track))} ${facts}`;
}

function headingOf({ artist, title, year }: Track): string {
  return `${artist} – ${title}${year === null ? "" : ` (${year})`}`;
}
