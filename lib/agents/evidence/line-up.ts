import type { Anchor, Brief } from "@/lib/contracts/brief";
import type { Plan } from "@/lib/contracts/plan";
import { seedsOf, wished } from "@/lib/memory/brief";
import { creditedKeys } from "@/lib/music/credits";
import { decadeOf } from "@/lib/music/eras";
import { nameKey } from "@/lib/music/names";
import type { Track } from "@/lib/music/track";
import { type Candidate, gapOf, scoreOf } from "./assess";
import type { Case } from "./case";
import { isAskedFor } from "./gate";

type Place = (candidate: Candidate) => boolean;

/** Variety may cost this much score, and no more. */
const VARIETY_BONUS = 0.05;
/** An artist's second track has to beat another's first by this much. */
const REPEAT_COST = 0.15;
const LOOK_AHEAD = 12;

/**
 * Picks from ranked candidates: first one for each thing named, then the best within the plan's diversity targets.
 * Those in `settled` are kept, in order, where the artist cap allows.
 */
export function lineUp<T extends Candidate>(
  ranked: T[],
  count: number,
  brought: Case,
  weights: Plan["weights"],
  settled: T[] = [],
): T[] {
  const chosen: T[] = [];
  const isOpen = (candidate: T): boolean =>
    !chosen.includes(candidate) &&
    (isAskedFor(candidate.track, brought.brief) || fitsIn(candidate.track, chosen, brought.plan));
  const fill = (place: Place, from: T[]): void => {
    const holder = from.find((candidate) => place(candidate) && isOpen(candidate));
    if (holder && chosen.length < count && !chosen.some(place)) chosen.push(holder);
  };
  for (const place of namedPlaces(brought)) fill(place, [...settled, ...ranked]);
  for (const candidate of settled) fill((other) => other === candidate, settled);
  const firstRate = nearest(ranked);
  for (const place of sharedPlaces(brought)) fill(place, firstRate);

  while (chosen.length < count) {
    const open = nextOpen(ranked, isOpen);
    const variety = varietyBeside(chosen, brought.plan);
    const [next] = nearest(open)
      .map((candidate) => ({ candidate, worth: scoreOf(candidate, weights) + variety(candidate.track) }))
      .sort((a, b) => b.worth - a.worth);
    if (!next) break;
    chosen.push(next.candidate);
  }
  return chosen;
}

/** Those that meet the requirements as well as the first does. */
export function nearest<T extends Candidate>(ranked: T[]): T[] {
  const [first] = ranked;
  const least = first ? gapOf(first) : 0;
  return ranked.filter((candidate) => gapOf(candidate) === least);
}

/** Variety only reorders near-equals, so there is no need to look far down the ranking. */
function nextOpen<T>(ranked: T[], isOpen: (candidate: T) => boolean): T[] {
  const open: T[] = [];
  for (const candidate of ranked) if (isOpen(candidate) && open.push(candidate) === LOOK_AHEAD) break;
  return open;
}

/** Each song, album and artist asked for by name. */
function namedPlaces({ brief }: Case): Place[] {
  return brief.anchors
    .filter(({ wish }) => wish.role === "want")
    .map(
      (anchor) =>
        ({ track }) =>
          answers(anchor, track),
    );
}

/** Those asked for by name that none of the tracks answers. */
export function unplaced({ anchors }: Brief, chosen: Candidate[]): Anchor[] {
  return anchors.filter((anchor) => anchor.wish.role === "want" && !chosen.some(({ track }) => answers(anchor, track)));
}

function answers({ wish, artist, tracks }: Anchor, track: Track): boolean {
  return wish.type === "track" ? track.id === tracks[0]?.id : creditedKeys(track.credits).has(nameKey(artist.name));
}

/** With several seeds or genres, each should be heard in the answer. */
function sharedPlaces({ brief, vocabulary }: Case): Place[] {
  const bySeed = seedsOf(brief).map(
    ({ artist }): Place =>
      ({ kin }) =>
        kin?.seed === artist.name,
  );
  const byGenre = wished(brief, "genre", "want").map(
    (genre): Place =>
      ({ track }) =>
        track.genres.some((own) => vocabulary.isKindOf(own, genre)),
  );
  return [bySeed, byGenre].flatMap((places) => (places.length > 1 ? places : []));
}

function fitsIn(track: Track, chosen: Candidate[], { diversity }: Plan): boolean {
  const sameArtist = chosen.filter((other) => other.track.artistId === track.artistId);
  return sameArtist.length < diversity.perArtist && !chosen.some((other) => other.track.title === track.title);
}

function varietyBeside(chosen: Candidate[], { diversity }: Plan): (track: Track) => number {
  const bonusFor = (target: number, of: (track: Track) => unknown): ((track: Track) => number) => {
    const present = new Set(chosen.map((other) => of(other.track)));
    return (track) => (chosen.length > 0 && present.size < target && !present.has(of(track)) ? VARIETY_BONUS : 0);
  };
  const genre = bonusFor(diversity.genres, ({ genres }) => genres.at(-1));
  const decade = bonusFor(diversity.decades, ({ year }) => year && decadeOf(year));
  const repeats = (track: Track): number => chosen.filter((other) => other.track.artistId === track.artistId).length;
  return (track) => genre(track) + decade(track) - REPEAT_COST * repeats(track);
}
