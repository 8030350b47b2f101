import { scatter } from "@/lib/music/numbers";
import type { Track } from "@/lib/music/track";
import type { Cost, SoundQuery } from "../source";
import { BestOf } from "./best-of";
import type { ColumnOf, FactColumn } from "./fact-columns";
import type { CatalogTables } from "./tables";

/** A cost is worked out once for each code of its facts. Below zero it is not known yet. */
type CostColumn = FactColumn & { cost: Cost; known: Float32Array };

/** Spreads the artists' fixed luck into a different order for each seed. */
const SHUFFLE = 997;

/** Finds the tracks that cost least, one for each artist. A track that the caller refuses never takes a place. */
export function soundSearch(tables: CatalogTables, columnOf: ColumnOf): (query: SoundQuery) => Track[] {
  const luck = Float32Array.from(tables.artists, ({ artist }) => scatter(artist.id));
  // The searches of one turn mostly have the same costs.
  const costed = new WeakMap<Cost, CostColumn>();
  const costColumn = (cost: Cost): CostColumn | undefined => {
    const column = columnOf(cost.facts);
    if (column && !costed.has(cost))
      costed.set(cost, {
        codes: column.codes,
        values: column.values,
        cost,
        known: new Float32Array(column.values.length).fill(-1),
      });
    return costed.get(cost);
  };

  return ({ costs, chance, limit, accepts }) => {
    // The fewer codes, the less there is to work out, and a track that is out of reach needs no more of it.
    const columns = costs.flatMap((cost) => costColumn(cost) ?? []).sort((a, b) => a.known.length - b.known.length);
    const shuffle = SHUFFLE * (1 + scatter(chance.seed));
    const best = new BestOf<Track>(limit);
    for (const { index, rows } of tables.artists) {
      const draw = (luck[index] ?? 0) * shuffle;
      const handicap = chance.most * (draw - Math.floor(draw));
      let chosen: Track | undefined;
      let least = -best.bar - handicap;
      for (const row of rows) {
        const sum = costOf(row, columns, least);
        if (sum >= least || !accepts(tables.trackAt(row))) continue;
        chosen = tables.trackAt(row);
        least = sum;
      }
      if (chosen) best.offer(chosen, -least - handicap);
    }
    return best.ranked().map(({ item }) => item);
  };
}

/** Stops adding once the sum reaches `limit`. */
function costOf(row: number, columns: CostColumn[], limit: number): number {
  let sum = 0;
  for (let index = 0; index < columns.length && sum < limit; index++) {
    const column = columns[index] as CostColumn;
    const code = column.codes[row] ?? 0;
    const known = column.known[code] ?? 0;
    sum += known < 0 ? workOut(column, code) : known;
  }
  return sum;
}

function workOut({ values, known, cost }: CostColumn, code: number): number {
  // A cost reads only its own facts, and the column has those.
  known[code] = Math.max(0, cost.of(values[code] as Track));
  return known[code];
}
