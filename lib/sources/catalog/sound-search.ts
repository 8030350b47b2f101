import { LRUCache } from "lru-cache";
import { scatter } from "@/lib/music/numbers";
import type { Track } from "@/lib/music/track";
import type { Cost, Measure, SoundQuery } from "../source";
import { BestOf } from "./best-of";
import type { ColumnOf, FactColumn } from "./fact-columns";
import type { CatalogTables } from "./tables";

/** Spreads the artists' fixed luck into a different order for each seed. */
const SHUFFLE = 997;
const MEASURES_KEPT_BYTES = 32 * 2 ** 20;

/** Finds the tracks that cost least, one for each artist. A track that the caller refuses never takes a place. */
export function soundSearch(tables: CatalogTables, columnOf: ColumnOf): (query: SoundQuery) => Track[] {
  const luck = Float32Array.from(tables.artists, ({ artist }) => scatter(artist.id));
  const artistOfRow = new Uint32Array(tables.tracks.size);
  for (const { index, rows } of tables.artists) for (const row of rows) artistOfRow[row] = index;
  const [sums, lows] = [new Float32Array(artistOfRow.length), new Float32Array(luck.length)];
  const kept = new LRUCache<string, Float32Array>({
    maxSize: MEASURES_KEPT_BYTES,
    sizeCalculation: ({ byteLength }) => byteLength + 1,
  });

  /** By code, with NaN for unknown. */
  function measured({ key, match }: Measure, facts: Cost["facts"], { values }: FactColumn): Float32Array {
    const id = key && `${facts} ${key}`;
    const known = id && kept.get(id);
    if (known) return known;
    const scores = new Float32Array(values.length);
    // A measure reads only its cost's facts, and the column has those.
    for (let code = 0; code < scores.length; code++) scores[code] = match(values[code] as Track) ?? Number.NaN;
    if (id) kept.set(id, scores);
    return scores;
  }

  // The searches of one turn mostly have the same costs.
  const costed = new WeakMap<Cost, Float32Array>();
  function costsByCode(cost: Cost, column: FactColumn): Float32Array {
    const known = costed.get(cost);
    if (known) return known;
    const costs = combine(
      cost,
      cost.measures.map((measure) => measured(measure, cost.facts, column)),
    );
    costed.set(cost, costs);
    return costs;
  }

  return ({ costs, chance, limit, accepts }) => {
    sums.fill(0);
    for (const cost of costs) {
      const column = columnOf(cost.facts);
      if (column) addCosts(sums, column.codes, costsByCode(cost, column));
    }
    const shuffle = SHUFFLE * (1 + scatter(chance.seed));
    const handicapOf = (artist: number): number => {
      const draw = (luck[artist] ?? 0) * shuffle;
      return chance.most * (draw - Math.floor(draw));
    };
    leastOfEach(lows, artistOfRow, sums);
    const best = new BestOf<Track>(limit);
    const consider = (artist: number): void => {
      const bar = -best.bar - handicapOf(artist);
      if ((lows[artist] ?? 0) >= bar) return;
      lows[artist] = Infinity;
      const open = tables.artists[artist]?.rows.filter((row) => (sums[row] ?? 0) < bar) ?? [];
      for (const row of open.sort((a, b) => (sums[a] ?? 0) - (sums[b] ?? 0))) {
        const track = tables.trackAt(row);
        if (!accepts(track)) continue;
        best.offer(track, -(sums[row] ?? 0) - handicapOf(artist));
        break;
      }
    };
    // Making a track to be accepted is slow, so the likeliest artists go first and leave few others in reach.
    const likeliest = new BestOf<number>(limit);
    for (let artist = 0; artist < lows.length; artist++)
      likeliest.offer(artist, -(lows[artist] ?? 0) - handicapOf(artist));
    for (const { item } of likeliest.ranked()) consider(item);
    for (let artist = 0; artist < lows.length; artist++) consider(artist);
    return best.ranked().map(({ item }) => item);
  };
}

/** Most codes score as the one before, which is then not worked out again. */
function combine(cost: Cost, measures: Float32Array[]): Float32Array {
  const costs = new Float32Array(measures[0]?.length ?? 0);
  const scores: (number | null)[] = measures.map(() => -1);
  let last = 0;
  for (let code = 0; code < costs.length; code++) {
    let isSame = true;
    for (let index = 0; index < measures.length; index++) {
      const own = measures[index]?.[code] ?? 0;
      const score = Number.isNaN(own) ? null : own;
      isSame &&= score === scores[index];
      scores[index] = score;
    }
    if (!isSame) last = cost.of(scores);
    costs[code] = last;
  }
  return costs;
}

function addCosts(sums: Float32Array, codes: Uint32Array, costs: Float32Array): void {
  for (let row = 0; row < sums.length; row++) sums[row] = (sums[row] ?? 0) + (costs[codes[row] ?? 0] ?? 0);
}

function leastOfEach(lows: Float32Array, artistOfRow: Uint32Array, sums: Float32Array): void {
  lows.fill(Infinity);
  for (let row = 0; row < sums.length; row++) {
    const artist = artistOfRow[row] ?? 0;
    if ((sums[row] ?? 0) < (lows[artist] ?? 0)) lows[artist] = sums[row] ?? 0;
  }
}
