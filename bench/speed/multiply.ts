import path from "node:path";
import { z } from "zod";
import { readSettings } from "@/lib/server/settings";
import type { Database } from "@/lib/store/database";
import { openDatabase } from "@/lib/store/open-database";

/** SQL for the columns in which a copy differs. `n` is the copy's number. */
type Changes = Record<string, string>;

const MINUTE_MS = 60_000;
const tagged = (column: string): string => `${column} || '-' || n`;
const earlier = (column: string): string =>
  `CASE typeof(${column}) WHEN 'text' THEN strftime('%Y-%m-%dT%H:%M:%f+00:00', ${column}, -n || ' minutes')
   ELSE ${column} - n * ${MINUTE_MS} END`;
const renamed = (field: string): string =>
  `'$.${field}', (data ->> '$.${field}') || ' ' || char(97 + n % 26) || 'o' || n`;

/** Each copy of a track has another artist and title, so that the catalogue merges none of them. */
const CATALOGUE: Record<string, Changes> = {
  ImportedTrack: {
    key: "'~' || n || key",
    data: `json_set(data, ${["credits[0]", "title", "artistSourceId"].map(renamed).join(", ")})`,
  },
};

const CONVERSATIONS: Record<string, Changes> = {
  Session: { id: tagged("id"), createdAt: earlier("createdAt"), updatedAt: earlier("updatedAt") },
  Turn: { id: tagged("id"), sessionId: tagged("sessionId"), createdAt: earlier("createdAt") },
  Recommendation: { turnId: tagged("turnId"), sessionId: tagged("sessionId") },
};

/** Copies what a home's SQLite file holds until it has so many times its imported tracks and its conversations. */
export async function multiply(home: string, times: { catalogue: number; conversations: number }): Promise<void> {
  const root = path.join(import.meta.dirname, "..", "..");
  const database = await openDatabase(readSettings({ BEATDEBATE_ROOT: root, BEATDEBATE_HOME: home }));
  try {
    // The file is disposable, and a journal would double the writing.
    await database.$queryRaw`PRAGMA journal_mode = OFF`;
    await database.$queryRaw`PRAGMA cache_size = -200000`;
    await copyRows(database, CATALOGUE, times.catalogue - 1);
    await copyRows(database, CONVERSATIONS, times.conversations - 1);
    await database.$queryRaw`PRAGMA journal_mode = WAL`;
  } finally {
    await database.$disconnect();
  }
}

async function copyRows(database: Database, tables: Record<string, Changes>, copies: number): Promise<void> {
  for (const [table, changes] of copies > 0 ? Object.entries(tables) : []) {
    const columns = await database.$queryRaw`SELECT name FROM pragma_table_info(${table})`;
    const values = z
      .array(z.object({ name: z.string() }))
      .parse(columns)
      .map(({ name }) => changes[name] ?? `"${name}"`);
    await database.$executeRawUnsafe(`CREATE TEMP TABLE original AS SELECT * FROM "${table}"`);
    await database.$executeRawUnsafe(`
      WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${copies})
      INSERT INTO "${table}" SELECT ${values.join(", ")} FROM copies CROSS JOIN original`);
    await database.$executeRaw`DROP TABLE original`;
  }
}
