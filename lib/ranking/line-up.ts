import type { Plan, Scores } from "@/lib/contracts/plan";
import type { Criterion } from "@/lib/contracts/query";
import { decadeOf } from "@/lib/music/eras";
import { songKey, type Track } from "@/lib/music/track";
import { isAskedByName, seedsOf } from "@/lib/query/kinds";
import { type Candidate, nearest, scoreOf } from "./candidate";
import { matchOf, meets } from "./features";
import { isAskedFor } from "./gate";
import type { Ranker } from "./ranker";
import WEIGHTS from "./weights.json";

/** Something that should be heard in the answer. One that `isOwed` gets its place even from a near miss. */
export type Place = { criteria: Criterion[]; isOwed: boolean; isFilledBy(candidate: Candidate): boolean };

/** Variety only reorders near-equals, so there is no need to look far down the ranking. */
const LOOK_AHEAD = 12;

/**
 * Picks from ranked candidates: first one for each thing named, then the best within the plan's diversity targets.
 * Those in `settled` are kept, in order, where the artist cap allows.
 */
export function lineUp<T extends Candidate>(
  ranked: T[],
  count: number,
  ranker: Ranker,
  weights: Scores,
  settled: T[] = [],
): T[] {
  const chosen: T[] = [];
  const isOpen = (candidate: T): boolean =>
    !chosen.includes(candidate) &&
    (isAskedFor(candidate.track, ranker) || fitsIn(candidate.track, chosen, ranker.plan));
  const fill = (isFilledBy: Place["isFilledBy"], from: T[]): void => {
    const holder = from.find((candidate) => isFilledBy(candidate) && isOpen(candidate));
    if (holder && chosen.length < count && !chosen.some(isFilledBy)) chosen.push(holder);
  };
  const places = placesOf(ranker);
  for (const { isOwed, isFilledBy } of places) if (isOwed) fill(isFilledBy, [...settled, ...ranked]);
  for (const candidate of settled) fill((other) => other === candidate, settled);
  for (const { isFilledBy } of places) fill(isFilledBy, nearest(ranked));

  while (chosen.length < count) {
    const open: T[] = [];
    // Groups take turns.
    const had = ({ alternative }: T): number => chosen.filter((other) => other.alternative === alternative).length;
    const queue = ranker.alternatives.length > 1 ? ranked.toSorted((a, b) => a.gap - b.gap || had(a) - had(b)) : ranked;
    for (const candidate of queue) if (isOpen(candidate) && open.push(candidate) === LOOK_AHEAD) break;
    const variety = varietyBeside(chosen, ranker.plan);
    const worthOf = (candidate: T): number => scoreOf(candidate, weights) + variety(candidate.track);
    const [next] = nearest(open).sort((a, b) => had(a) - had(b) || worthOf(b) - worthOf(a));
    if (!next) break;
    chosen.push(next);
  }
  return chosen;
}

/** Each name asked for and each group, and one for each of several seeds or other alternatives. */
export function placesOf(ranker: Ranker): Place[] {
  const { brief, alternatives } = ranker;
  const placeFor = (criterion: Criterion): Place => {
    const score = matchOf(criterion, ranker) ?? (() => null);
    const isFilledBy = ({ track }: Candidate): boolean =>
      Boolean(meets({ score }, track)) && (criterion.field !== "track" || isAskedFor(track, brief));
    return { criteria: [criterion], isOwed: isAskedByName(criterion), isFilledBy };
  };
  const groups = alternatives.map((alternative): Place => {
    const criteria = alternative.criteria.filter(({ group }) => group !== undefined);
    return { criteria, isOwed: true, isFilledBy: (candidate) => candidate.alternative === alternative };
  });
  const seeds = seedsOf(brief).map(
    ({ criterion, artist }): Place => ({
      criteria: [criterion],
      isOwed: false,
      isFilledBy: ({ kin }) => kin?.seed === artist.name,
    }),
  );
  const shared = (alternatives[0]?.features ?? []).flatMap(({ criteria, strength }) =>
    criteria.length > 1 && strength !== "lean" ? criteria.filter((own) => !isAskedByName(own)) : [],
  );
  return [
    ...brief.criteria.filter(isAskedByName).map(placeFor),
    ...[groups, seeds].flatMap((places) => (places.length > 1 ? places : [])),
    ...shared.map(placeFor),
  ];
}

function fitsIn(track: Track, chosen: Candidate[], { diversity }: Plan): boolean {
  const isTwin = ({ track: other }: Candidate): boolean =>
    other.title === track.title || songKey(other.id) === songKey(track.id);
  return (
    chosen.filter((other) => other.track.artistId === track.artistId).length < diversity.perArtist &&
    !chosen.some(isTwin)
  );
}

function varietyBeside(chosen: Candidate[], { diversity }: Plan): (track: Track) => number {
  const { variety, artistRepeated } = WEIGHTS.nudges;
  const bonusFor = (target: number, of: (track: Track) => unknown): ((track: Track) => number) => {
    const present = new Set(chosen.map((other) => of(other.track)));
    return (track) => (chosen.length > 0 && present.size < target && !present.has(of(track)) ? variety : 0);
  };
  const genre = bonusFor(diversity.genres, ({ genres }) => genres.at(-1));
  const decade = bonusFor(diversity.decades, ({ year }) => year && decadeOf(year));
  const repeats = (track: Track): number => chosen.filter((other) => other.track.artistId === track.artistId).length;
  return (track) => genre(track) + decade(track) + artistRepeated * repeats(track);
}
