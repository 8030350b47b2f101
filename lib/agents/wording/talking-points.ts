import type { Criterion } from "@/lib/contracts/query";
import { allOf } from "@/lib/music/prose";
import { DEEP_CUT, type Track } from "@/lib/music/track";
import { variantOf } from "@/lib/query/field";
import { fieldOf } from "@/lib/query/fields";
import { energyWord } from "@/lib/query/fields/levels";
import { seedsOf, wantedTerms, wants } from "@/lib/query/kinds";
import type { Candidate } from "@/lib/ranking/candidate";
import { bearsOut } from "@/lib/ranking/features";
import type { Ranker } from "@/lib/ranking/ranker";

const VAGUE_THEMES = ["storytelling", "music", "identity"];
const DEEP = ["is a deep cut that casual listeners miss", "hides behind the hits", "rewards digging past the singles"];

/** The genre to call a track by: the one asked for or shared with the seed, else the first that is not a broad family. */
export function genreOf({ track, alternative }: Candidate, { vocabulary }: Ranker): string | undefined {
  const wanted = alternative.criteria.filter(({ field, op }) => field === "genre" && op !== "not");
  const worth = (genre: string): number => {
    const depth = vocabulary.lineage(genre).size;
    const relevance = ({ value, op, weight }: Criterion): number =>
      (weight ?? 1) * Number(vocabulary.isKindOf(genre, String(value))) +
      Number(value === genre && op === "is" && !weight && depth > 1);
    return Math.max(0, ...wanted.map(relevance)) + (vocabulary.find("genre", genre) ? Math.min(2, depth) / 10 : -0.5);
  };
  const [best] = track.genres.toSorted((a, b) => worth(b) - worth(a));
  return best && vocabulary.label("genre", best);
}

/** Up to two words for how a track feels, the wanted ones first. */
export function feelOf(candidate: Candidate, ranker: Ranker): string[] {
  const { moods, energy } = candidate.track;
  if (moods.length === 0) return energy === null ? [] : [energyWord(energy)];
  const genre = genreOf(candidate, ranker) ?? "";
  const wanted = wantedTerms(candidate.alternative, "mood");
  return [...new Set([...wanted.filter((mood) => moods.includes(mood)), ...moods])]
    .filter((mood) => !isSaidBy(genre, mood))
    .slice(0, 2);
}

/** "Dream pop" says dreamy already, and "neo-psychedelia" psychedelic. */
function isSaidBy(genre: string, mood: string): boolean {
  return genre.toLowerCase().includes(mood.replace(/(?<=.{4})(?:y|ic|able)$/, ""));
}

/** How a track answers the request, what was just said first, each to follow "it". Every one rests on a source's fact. */
export function answersOf({ track, alternative }: Candidate, ranker: Ranker, variant = 0): string[] {
  const { brief, vocabulary } = ranker;
  const asked = alternative.criteria
    .filter(
      (own) =>
        own.origin !== "profile" && own.strength !== "lean" && fieldOf(own).praise && bearsOut(track, own, ranker),
    )
    .toSorted((a, b) => a.age - b.age)
    // Of two occasions, the last is the one that the reply names.
    .filter((own, _, all) => own.field !== "activity" || own === all.findLast(({ field }) => field === "activity"));
  const subjects = track.themes
    .filter((theme) => !VAGUE_THEMES.includes(theme))
    .map((theme) => vocabulary.label("theme", theme));
  const points = [
    ...asked.map((own) => fieldOf(own).praise?.(track, own, { ...ranker, variant })),
    echoOfSeed(track, ranker),
    (track.standing ?? 1) <= DEEP_CUT && variantOf(DEEP, variant),
    track.knownFrom !== null && !wants(brief, "soundtrack") && `turns up in ${track.knownFrom}`,
    subjects.length > 0 &&
      wantedTerms(brief, "theme", "is").length === 0 &&
      !track.instrumental &&
      `is a song about ${allOf(subjects)}`,
  ];
  return points.filter((point) => typeof point === "string");
}

function echoOfSeed(track: Track, ranker: Ranker): string | false {
  for (const song of seedsOf(ranker).flatMap(({ criterion, tracks }) => (criterion.field === "track" ? tracks : []))) {
    if (song.id === track.id) continue;
    const mood = track.moods.find((own) => song.moods.includes(own));
    if (mood) return `shares the ${mood} side of “${song.title}”`;
    if (track.energy !== null && song.energy !== null && Math.abs(track.energy - song.energy) < 0.1)
      return `matches the energy of “${song.title}”`;
  }
  return false;
}
