import { memoise } from "@/lib/music/memoise";
import { type Track, trackSchema } from "@/lib/music/track";
import type { CatalogTables } from "./tables";

/** Some facts of every track. Tracks that agree in them share a code, which is their place in `values`. */
export type FactColumn = { codes: Uint32Array; values: Partial<Track>[] };

/** These differ from row to row, or no search goes by them. */
const UNCODED = ["id", "title", "album", "credits", "artist", "artistId", "sources", "estimated"];
const FACTS = trackSchema.keyof().options.filter((fact) => !UNCODED.includes(fact));
const ROWS_AT_ONCE = 2000;

/** The column of any facts together, or undefined when one of them has none. */
export type ColumnOf = (facts: (keyof Track)[]) => FactColumn | undefined;

export async function factColumns(tables: CatalogTables, pause?: () => Promise<void>): Promise<ColumnOf> {
  const rows = tables.tracks.size;
  const encoders = FACTS.map((fact) => ({ fact, ...encoder(rows, (value) => ({ [fact]: value })) }));
  for (let row = 0; row < rows; row++) {
    if (row % ROWS_AT_ONCE === 0) await pause?.();
    const track = tables.factsAt(row);
    for (const { fact, set } of encoders) set(row, track[fact]);
  }
  const singles = new Map<string, FactColumn>(encoders.map(({ fact, column }) => [fact, column]));
  const together = memoise((facts: string) =>
    facts
      .split(",")
      .flatMap((fact) => singles.get(fact) ?? [])
      .reduce(paired),
  );
  return (facts) => (facts.every((fact) => singles.has(fact)) ? together(facts.join()) : undefined);
}

function paired(a: FactColumn, b: FactColumn): FactColumn {
  const size = b.values.length;
  const { column, set } = encoder(a.codes.length, (pair: number) => ({
    ...a.values[Math.floor(pair / size)],
    ...b.values[pair % size],
  }));
  for (let row = 0; row < a.codes.length; row++) set(row, (a.codes[row] ?? 0) * size + (b.codes[row] ?? 0));
  return column;
}

function encoder<T>(
  rows: number,
  factsOf: (value: T) => Partial<Track>,
): { column: FactColumn; set(row: number, value: T): void } {
  const column: FactColumn = { codes: new Uint32Array(rows), values: [] };
  const known = new Map<unknown, number>();
  // Tracks share their lists, so each is spelt out once, and neighbours mostly agree.
  const codeOf = memoise((value: T) => {
    const key = Array.isArray(value) ? value.join("|") : value;
    if (!known.has(key)) known.set(key, column.values.push(factsOf(value)) - 1);
    return known.get(key) ?? 0;
  });
  let last: T | undefined;
  const set = (row: number, value: T): void => {
    column.codes[row] = value === last ? (column.codes[row - 1] ?? 0) : codeOf(value);
    last = value;
  };
  return { column, set };
}
