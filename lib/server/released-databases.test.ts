import { copyFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readCorrections } from "@/lib/store/admin/corrections";
import { readEverything } from "@/lib/store/everything";
import { Prisma } from "@/lib/store/generated/client";
import { readHistory } from "@/lib/store/listeners";
import { checksumOf } from "@/lib/store/migrate";
import { readMigrations } from "@/lib/store/migration-files";
import { SqliteAdapter } from "@/lib/store/sqlite-adapter";
import { startApp } from "@/testing/api";
import { PRISMA_FOLDER, temporaryFolder } from "@/testing/database";
import { finishedTurn } from "./turns/live-turn";

const SAMPLES = path.join(PRISMA_FOLDER, "..", "testing", "databases");
const samples = readdirSync(SAMPLES);

function copyOf(sample: string): string {
  const file = path.join(temporaryFolder(), sample);
  copyFileSync(path.join(SAMPLES, sample), file);
  return file;
}

/** Reads the file as it is, without migrating it. */
async function firstColumn(file: string, sql: string) {
  const adapter = await new SqliteAdapter(file).connect();
  const { rows } = await adapter.queryRaw({ sql, args: [], argTypes: [] }).finally(() => adapter.dispose());
  return rows.map(([value]) => value);
}

async function rowCounts(file: string) {
  const tables = await firstColumn(file, "SELECT name FROM sqlite_master WHERE type = 'table'");
  const counts: Record<string, number> = {};
  for (const table of tables.filter((name) => name in Prisma.ModelName)) {
    counts[table] = (await firstColumn(file, `SELECT 1 FROM "${table}"`)).length;
  }
  return counts;
}

test.each(samples)("the migrations that made %s are unchanged", async (sample) => {
  const applied = await firstColumn(copyOf(sample), "SELECT checksum FROM _prisma_migrations");
  const known = readMigrations(PRISMA_FOLDER, "sqlite").map(({ sql }) => checksumOf(sql));
  const cure =
    "Add a migration instead. If this version is unreleased, delete its sample and run: npm run migration:sample";
  expect(known, cure).toEqual(expect.arrayContaining(applied));
});

test.each(samples)("%s opens whole, and its conversation goes on", async (sample) => {
  const file = copyOf(sample);
  const before = await rowCounts(file);
  expect(Object.values(before)).not.toContain(0);
  const { database, deps, turns } = await startApp({ DATABASE_URL: `file:${file}` });
  expect(await rowCounts(file)).toMatchObject(before);

  // Between them, these read every JSON column through today's contracts.
  const session = await database.session.findFirstOrThrow();
  const done = { status: "done", tracks: [{}, {}, {}], trace: {} };
  expect(await readEverything(database, session.listenerId)).toMatchObject({
    history: [{ label: "history.json" }],
    crate: [{}],
    sessions: [{ turns: [done, done, done], ratings: [{ rating: "like" }] }],
  });
  expect((await readHistory(database, session.listenerId)).artists).toMatchObject([{ name: "Björk", plays: 3 }]);
  expect(await readCorrections(database)).toHaveLength(1);
  expect((await deps()).catalog.suggestArtists("Sample Art", 1)).toHaveLength(1);

  const shown = (await database.recommendation.findMany()).map(({ trackId }) => trackId);
  const next = await finishedTurn(await turns.submit(session, { text: "More like the first one" }));
  expect(shown).toContain(next.understanding.references[0].trackIds[0]);
  expect(next.tracks.filter(({ id }) => !shown.includes(id))).toHaveLength(3);
});
