import { sameName } from "./names";
import type { Track } from "./track";

export type Sequenced = Pick<Track, "artist" | "energy" | "year">;

/** A leap of this many years jars as much as one from stillness to full energy. */
const YEARS_APART = 80;
/** The gap that is assumed beside a track whose energy or year is unknown. */
const UNKNOWN_GAP = 0.25;
const SAME_ARTIST = 0.2;

/**
 * Puts each newcomer where it makes the smoothest changes of energy and era. What is placed keeps its order and its
 * opener. With nothing placed, the calmest track opens and the list builds from there.
 */
export function weave<Item extends Sequenced>(placed: readonly Item[], newcomers: readonly Item[]): Item[] {
  const order = [...placed];
  for (const track of newcomers.toSorted((a, b) => (a.energy ?? 0.5) - (b.energy ?? 0.5))) {
    const costs = order.map((before, index) => costOfInserting(track, before, order[index + 1]));
    order.splice(costs.lastIndexOf(Math.min(...costs)) + 1, 0, track);
  }
  return order;
}

function costOfInserting(track: Sequenced, before: Sequenced, after: Sequenced | undefined): number {
  return jolt(before, track) + (after ? jolt(track, after) - jolt(before, after) : 0);
}

/** Squared, so that two small steps cost less than one leap. */
function jolt(from: Sequenced, to: Sequenced): number {
  const repeat = sameName(from.artist, to.artist) ? SAME_ARTIST : 0;
  return gap(from.energy, to.energy, 1) ** 2 + gap(from.year, to.year, YEARS_APART) ** 2 + repeat;
}

function gap(a: number | null, b: number | null, range: number): number {
  return a === null || b === null ? UNKNOWN_GAP : Math.abs(a - b) / range;
}
