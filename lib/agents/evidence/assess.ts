import type { Brief } from "@/lib/contracts/brief";
import type { Criteria, Plan } from "@/lib/contracts/plan";
import type { EntityType } from "@/lib/contracts/wish";
import { seedsOf, wished } from "@/lib/memory/brief";
import { affinityFor } from "@/lib/memory/profile";
import { memoise } from "@/lib/music/memoise";
import { nameKey } from "@/lib/music/names";
import { clamp, mean, nearness, scatter } from "@/lib/music/numbers";
import { genreScorer, weighByNarrowness } from "@/lib/music/sound";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Find, Kin } from "@/lib/toolbox/tool";
import { fitScorer } from "./fit";
import { isAskedFor } from "./gate";
import type { Requirement } from "./requirements";
import { genresOfSeed, type Target } from "./target";

export type Candidate = Find & {
  criteria: Criteria;
  /** Added to the weighted criteria: chance, a lead's bonus, the cost of repeating an artist or being out of season. */
  nudge: number;
  misses: Requirement[];
};

type Grounds = {
  brief: Brief;
  target: Target;
  requirements: Requirement[];
  vocabulary: Vocabulary;
  /** The catalogue's kin of each seed, by artist id. */
  circle: ReadonlyMap<string, Kin[]>;
  seed: string;
};

const NUDGE = {
  artistChance: 0.025,
  trackChance: 0.015,
  lead: 0.12,
  artistHeard: -0.12,
  otherLanguage: -0.07,
  outOfSeason: -0.5,
};
/** Sharing a seed's genres, with no link that a source states, is worth this much kinship at most. */
const GENRES_ALONE = 0.4;
/** Only belonging to the same broad genre is worth this. */
const FAMILY_ALONE = 0.15;
/** Less kinship than this has nothing to do with the seed. */
const UNRELATED = 0.12;
/** Less than this is little more than a broad genre in common. */
const DISTANT = 0.2;
const UNKNOWN = 0.4;
/** Both kinds of tinge together count for less than any other requirement. */
const TINGE_MISSED = 0.25;
/** What else a miss counts for, if not 1. Origin is the last thing to give up, and sources list few instruments. */
const MISSED: Partial<Record<EntityType, number>> = { place: 1.25, language: 1.25, instrument: 0.75 };
/** A track that nobody has described is a blinder bet than its standing says. */
const UNDESCRIBED = 0.7;
const SEASONAL_THEMES = ["christmas", "halloween", "birthday", "children"];
const NICHE_GENRES = ["children's music", "comedy", "christmas music", "worship"];

export function createAssessor({
  brief,
  target,
  requirements,
  vocabulary,
  circle,
  seed,
}: Grounds): (find: Find) => Candidate {
  const fit = fitScorer(brief, target, vocabulary);
  const seeds = seedsOf(brief);
  const sharesGenres = seeds.map((anchor) =>
    genreScorer(vocabulary, weighByNarrowness(vocabulary, genresOfSeed(anchor))),
  );
  const family = new Set(seeds.flatMap(genresOfSeed).flatMap((genre) => [...vocabulary.lineage(genre)]));
  const isInFamily = memoise((genre: string) => [...vocabulary.lineage(genre)].some((broader) => family.has(broader)));
  const heardArtists = new Set(brief.constraints.spent.map((song) => song.split(":")[0]));
  const isNamed = (track: Track): boolean =>
    brief.anchors.some(({ wish, artist }) => wish.role === "want" && artist.id === track.artistId);
  // Someone who asks in English, and points nowhere else, more likely wants words that they can follow.
  const pointsElsewhere =
    brief.anchors.length + target.countries.length + target.languages.length > 0 || brief.dials.surprise;
  const isInOtherLanguage = ({ language }: Track): boolean =>
    !pointsElsewhere && language !== null && language !== "en";
  const isOutOfSeason = (track: Track): boolean =>
    track.themes.some((theme) => SEASONAL_THEMES.includes(theme) && !target.themes.has(theme)) ||
    (!isNamed(track) &&
      track.genres.some((genre) => NICHE_GENRES.includes(genre) && !isInvited(genre, target, vocabulary)));

  return (find) => {
    const { track, lead } = find;
    const links = [...(find.kin ? [find.kin] : []), ...(circle.get(track.artistId) ?? [])].sort(
      (a, b) => b.closeness - a.closeness,
    );
    const byGenres = Math.max(
      track.genres.some(isInFamily) ? FAMILY_ALONE : 0,
      ...sharesGenres.map((score) => GENRES_ALONE * score(track.genres)),
    );
    return {
      track,
      lead,
      kin: links[0],
      criteria: {
        fit: fit(track),
        kinship: isNamed(track) ? 1 : Math.max(kinshipOf(links), byGenres, lead && seeds.length > 0 ? 0.7 : 0),
        novelty: track.popularity === null ? UNKNOWN : nearness(track.popularity, target.popularity, 0.55),
        standing: standingOf(track, brief),
        taste: tasteFor(track, brief),
      },
      nudge:
        NUDGE.artistChance * scatter(seed + track.artistId) +
        NUDGE.trackChance * scatter(seed + track.id) +
        (lead ? NUDGE.lead : 0) +
        (heardArtists.has(nameKey(track.artist)) && !isNamed(track) ? NUDGE.artistHeard : 0) +
        (isInOtherLanguage(track) ? NUDGE.otherLanguage : 0) +
        (isOutOfSeason(track) ? NUDGE.outOfSeason : 0),
      // Where the sources are silent, a model's word for a lead may rank it.
      misses: isAskedFor(track, brief)
        ? []
        : requirements.filter(({ met, isLenient }) => !isLenient && !(met(track) ?? lead)),
    };
  };
}

export function scoreOf({ criteria, nudge }: Candidate, weights: Plan["weights"]): number {
  const { fit, kinship, novelty, standing, taste } = criteria;
  return (
    weights.fit * fit +
    weights.kinship * kinship +
    weights.novelty * novelty +
    weights.standing * standing +
    weights.taste * taste +
    nudge
  );
}

/** Leaves out strangers to the seeds, unless their genre was asked for: "like Metallica but jazz" wants jazz. */
export function relatedOf<T extends Candidate>(candidates: T[], brief: Brief): T[] {
  if (seedsOf(brief).length === 0) return candidates;
  const wantsGenre = wished(brief, "genre", "want").length > 0;
  return candidates.filter(
    ({ criteria, misses }) => criteria.kinship >= UNRELATED || (wantsGenre && misses.length === 0),
  );
}

/** Those that are too far from the seeds to be called alike. */
export function distantOf<T extends Candidate>(candidates: T[], brief: Brief): T[] {
  return seedsOf(brief).length > 0 ? candidates.filter(({ criteria }) => criteria.kinship < DISTANT) : [];
}

/** How far a track falls short of the requirements. */
export function gapOf({ misses }: Candidate): number {
  const weightOf = ({ isTinge, covers }: Requirement): number =>
    isTinge ? TINGE_MISSED : ((covers && MISSED[covers.type]) ?? 1);
  return misses.reduce((gap, miss) => gap + weightOf(miss), 0);
}

/** Those that fall least short of the requirements first, then by score. */
export function rank<T extends Candidate>(candidates: Iterable<T>, weights: Plan["weights"]): T[] {
  return Array.from(candidates, (candidate) => ({
    candidate,
    gap: gapOf(candidate),
    score: scoreOf(candidate, weights),
  }))
    .sort((a, b) => a.gap - b.gap || b.score - a.score)
    .map(({ candidate }) => candidate);
}

/** The closest link counts in full, and being near a second seed adds to it. */
function kinshipOf([closest, ...others]: Kin[]): number {
  if (!closest) return 0;
  const second = others.find((kin) => kin.seed !== closest.seed)?.closeness ?? 0;
  return clamp(Math.sqrt(closest.closeness) + second / 3);
}

function standingOf({ standing, moods }: Track, { dials }: Brief): number {
  const wanted = standing === null ? UNKNOWN : dials.deepCuts ? 1 - standing : standing;
  return moods.length > 0 ? wanted : wanted * UNDESCRIBED;
}

function tasteFor(track: Track, { taste }: Brief): number {
  const genres = mean(track.genres.map((genre) => affinityFor(taste.genres, genre))) ?? 0;
  return 0.5 + Math.tanh(affinityFor(taste.artists, track.artist) + genres) / 2;
}

function isInvited(genre: string, target: Target, vocabulary: Vocabulary): boolean {
  return (
    [...vocabulary.lineage(genre)].some((broader) => target.genres.has(broader)) ||
    SEASONAL_THEMES.some((theme) => target.themes.has(theme))
  );
}
