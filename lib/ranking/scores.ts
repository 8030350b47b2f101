import type { Brief } from "@/lib/contracts/brief";
import { affinityFor } from "@/lib/memory/profile";
import { memoise } from "@/lib/music/memoise";
import { nameKey } from "@/lib/music/names";
import { clamp, mean, nearness, scatter } from "@/lib/music/numbers";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { criterionOf } from "@/lib/query/criterion";
import { fieldOf } from "@/lib/query/fields";
import { genresOfSeed, isAskedByName, seedsOf, wantedTerms, wants } from "@/lib/query/kinds";
import type { Alternative, Find, Kin } from "./candidate";
import { type Feature, featuresOf } from "./features";
import WEIGHTS from "./weights.json";

/** Artists this far apart in popularity have none in common. */
const POPULARITY_RANGE = 0.55;
const NOTHING_ASKED = 0.6;
const SEASONAL_THEMES = ["christmas", "halloween", "birthday", "children"];
const NICHE_GENRES = ["children's music", "comedy", "christmas music", "worship"];

export function totalWeight(features: Feature[]): number {
  return features.reduce((sum, { weight }) => sum + weight, 0);
}

/** How well a track answers the wishes as a whole, given its score on each feature. */
export function fitOf(features: Feature[], scores: (number | null)[]): number {
  const sum = features.reduce((sum, { weight }, index) => sum + weight * (scores[index] ?? WEIGHTS.unknown.fit), 0);
  return totalWeight(features) === 0 ? NOTHING_ASKED : sum / totalWeight(features);
}

export function noveltyOf({ popularity }: Track, wanted: number): number {
  return popularity === null ? WEIGHTS.unknown.novelty : nearness(popularity, wanted, POPULARITY_RANGE);
}

/** A track that nobody has described is a blinder bet than its standing says. */
export function standingOf({ standing, moods }: Track, wantsDeepCuts: boolean): number {
  const wanted = standing === null ? WEIGHTS.unknown.standing : wantsDeepCuts ? 1 - standing : standing;
  return moods.length > 0 ? wanted : wanted * WEIGHTS.undescribed;
}

export function tasteFor(track: Track, { taste }: Brief): number {
  const genres = mean(track.genres.map((genre) => affinityFor(taste.genres, genre))) ?? 0;
  return 0.5 + Math.tanh(affinityFor(taste.artists, track.artist) + genres) / 2;
}

/** From a find's links to the seeds, closest first, or else from the genres that it shares with one. */
export function kinshipScorer(brief: Brief, vocabulary: Vocabulary): (find: Find, links: Kin[]) => number {
  const { genres, family, lead, secondSeed } = WEIGHTS.kinship;
  const seeds = seedsOf(brief);
  const context = { vocabulary, anchors: brief.anchors };
  const sounds = seeds.flatMap(({ criterion }) => {
    const own =
      fieldOf(criterion)
        .implies?.(criterion, context)
        .filter(({ field }) => field === "genre") ?? [];
    const leans = own.map((genre) => criterionOf({ ...genre, op: "is" }, { strength: "lean", weight: genre.share }));
    return featuresOf(leans, context);
  });
  const isInFamily = familyOf(brief, vocabulary);
  return (find, [closest, ...others]) => {
    const second = others.find(({ seed }) => seed !== closest?.seed)?.closeness ?? 0;
    if (isByNamed(find.track, brief)) return 1;
    return Math.max(
      clamp(Math.sqrt(closest?.closeness ?? 0) + secondSeed * second),
      isInFamily(find.track) ? family : 0,
      find.lead && seeds.length > 0 ? lead : 0,
      ...sounds.map(({ score }) => genres * (score(find.track) ?? 0)),
    );
  };
}

/** Whether a track's genres have a root in common with a seed's. */
export function familyOf(brief: Brief, vocabulary: Vocabulary): (track: Pick<Track, "genres">) => boolean {
  const rootsOf = (genre: string): string[] => [...vocabulary.lineage(genre)];
  const roots = new Set(seedsOf(brief).flatMap(genresOfSeed).flatMap(rootsOf));
  const isRooted = memoise((genre: string) => rootsOf(genre).some((root) => roots.has(root)));
  return ({ genres }) => genres.some(isRooted);
}

type Occasion = { brief: Brief; alternatives: Alternative[]; vocabulary: Vocabulary; spent: string[]; seed: string };

export function nudger({ brief, alternatives, vocabulary, spent, seed }: Occasion): (find: Find) => number {
  const { nudges } = WEIGHTS;
  const all = { criteria: alternatives.flatMap(({ criteria }) => criteria) };
  const [genres, themes] = [wantedTerms(all, "genre"), wantedTerms(all, "theme")];
  const heardArtists = new Set(spent.map((song) => song.split(":")[0]));
  // Someone who asks in English, and points nowhere else, more likely wants words that they can follow.
  const pointsElsewhere =
    brief.anchors.length > 0 || ["place", "language", "surprise"].some((field) => wants(brief, field));
  const isUninvited = (genre: string): boolean =>
    NICHE_GENRES.includes(genre) &&
    !genres.some((wanted) => vocabulary.isKindOf(genre, wanted)) &&
    !themes.some((theme) => SEASONAL_THEMES.includes(theme));
  return ({ track, lead }) => {
    const isNamed = isByNamed(track, brief);
    const isOutOfSeason =
      track.themes.some((theme) => SEASONAL_THEMES.includes(theme) && !themes.includes(theme)) ||
      (!isNamed && track.genres.some(isUninvited));
    return (
      nudges.artistChance * scatter(seed + track.artistId) +
      nudges.trackChance * scatter(seed + track.id) +
      (lead ? nudges.lead : 0) +
      (!isNamed && heardArtists.has(nameKey(track.artist)) ? nudges.artistHeard : 0) +
      (!pointsElsewhere && (track.language ?? "en") !== "en" ? nudges.otherLanguage : 0) +
      (isOutOfSeason ? nudges.outOfSeason : 0)
    );
  };
}

export function isByNamed(track: Track, { anchors }: Brief): boolean {
  return anchors.some(({ criterion, artist }) => isAskedByName(criterion) && artist.id === track.artistId);
}
