import { setImmediate } from "node:timers/promises";
import { empty, join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { z } from "zod";
import type { Queries } from "../database";

const rowsSchema = z.array(z.record(z.string(), z.union([z.string(), z.number(), z.bigint(), z.null()])));
export type Row = z.infer<typeof rowsSchema>[number];

export type Rewrite = {
  table: string;
  /** The primary key's columns, which must be text. */
  key: string[];
  /** The columns of a unique index, to visit the rows in another order than the key's. */
  order?: string[];
  /** These hold JSON, or null. */
  columns: string[];
  /** How many rows are in memory at once. */
  pageRows: number;
  /** From the parsed `columns` to their new values. */
  convert(values: unknown[], row: Row): unknown[];
};

/** Replaces the JSON in every row of a table. It uses plain SQL, since Prisma's client knows only today's tables. */
export async function rewriteRows(queries: Queries, rewrite: Rewrite): Promise<void> {
  let page = await pageAfter(queries, rewrite);
  while (page.length > 0) {
    await write(queries, rewrite, page);
    // SQLite's driver frees a statement and its values only once the event loop turns.
    await setImmediate();
    page = await pageAfter(queries, rewrite, page.at(-1));
  }
}

async function pageAfter(queries: Queries, rewrite: Rewrite, last?: Row): Promise<Row[]> {
  const { table, key, order = key, columns, pageRows } = rewrite;
  const where = last ? sql`WHERE (${quoted(order)}) > (${join(order.map((column) => last[column]))})` : empty;
  const selected = quoted([...new Set([...key, ...order, ...columns])]);
  return rowsSchema.parse(
    await queries.$queryRaw`SELECT ${selected} FROM ${quoted([table])} ${where} ORDER BY ${quoted(order)} LIMIT ${pageRows}`,
  );
}

async function write(queries: Queries, rewrite: Rewrite, page: Row[]): Promise<void> {
  const { table, key, columns } = rewrite;
  const rows = page.map((row) =>
    join([...key.map((column) => row[column]), ...converted(row, rewrite)], ",", "(", ")"),
  );
  // Both databases call the columns of VALUES column1, column2 and so on.
  const pairs = [...key, ...columns].map((column, index) => raw(`"${column}" = page.column${index + 1}`));
  await queries.$executeRaw`UPDATE ${quoted([table])} SET ${join(pairs.slice(key.length))}
    FROM (VALUES ${join(rows)}) AS page WHERE ${join(pairs.slice(0, key.length), " AND ")}`;
}

function converted(row: Row, { table, key, columns, convert }: Rewrite): (string | null)[] {
  try {
    const values = columns.map((column) => JSON.parse(String(row[column])));
    return convert(values, row).map((value) => (value === null ? null : JSON.stringify(value)));
  } catch (cause) {
    const which = key.map((column) => `${column} “${row[column]}”`).join(" and ");
    const fault = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new Error(
      `The database was left as it was, since the row of ${table} with ${which} cannot be converted. ` +
        `Mend or delete that row, then start again.\n${fault}`,
      { cause },
    );
  }
}

function quoted(names: string[]): Sql {
  return raw(names.map((name) => `"${name}"`).join(", "));
}
