import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { PRISMA_FOLDER, PROVIDER, temporaryDatabase, temporaryDatabaseUrl, temporaryFolder } from "@/testing/database";
import type { Queries } from "./database";
import { createListener, findCredential } from "./listeners";
import { MIGRATION_FILE, migrationsFolder } from "./migration-files";
import { openDatabase } from "./open-database";
import { createSession, listSessions, renameSession } from "./sessions";

const NEW_TABLE = 'CREATE TABLE "Later" ("id" INTEGER);\n';

/** The prisma folder of a later version, with one more migration. */
function laterVersion(sql = NEW_TABLE, provider = PROVIDER): string {
  const prismaFolder = temporaryFolder();
  cpSync(PRISMA_FOLDER, prismaFolder, { recursive: true });
  const migration = path.join(migrationsFolder(prismaFolder, provider), "9999_later");
  mkdirSync(migration);
  writeFileSync(path.join(migration, MIGRATION_FILE), sql);
  return prismaFolder;
}

async function open(databaseUrl: string, prismaFolder = PRISMA_FOLDER) {
  const database = await openDatabase({ databaseUrl, prismaFolder });
  onTestFinished(() => database.$disconnect());
  return database;
}

test("an update keeps the data, and the older version then refuses the database", async () => {
  const url = await temporaryDatabaseUrl();
  await createListener(await open(url), "open");
  expect(await (await open(url, laterVersion())).listener.count()).toBe(1);
  await expect(open(url)).rejects.toThrow("newer BeatDebate");
});

test("a migration that fails midway leaves nothing behind", async () => {
  const url = await temporaryDatabaseUrl();
  await createListener(await open(url), "open");
  await expect(open(url, laterVersion(`${NEW_TABLE}DELETE FROM "Listener";\nNONSENSE;`))).rejects.toThrow(
    /Cannot open .*NONSENSE/,
  );
  expect(await (await open(url)).listener.count()).toBe(1);
  expect(await (await open(url, laterVersion())).$queryRaw`SELECT * FROM "Later"`).toEqual([]);
});

test("a SQLite file is copied before it is migrated, and rebuilding a table deletes nothing", async () => {
  const url = `file:${path.join(temporaryFolder(), "my music #1", "test.db")}`;
  const { listenerId, secret } = await createListener(await open(url), "open");
  const rebuild = [
    "PRAGMA foreign_keys=OFF;",
    'CREATE TABLE "new" ("id" TEXT PRIMARY KEY, "profile" TEXT, "createdAt" DATETIME, "updatedAt" DATETIME);',
    'INSERT INTO "new" SELECT "id", "profile", "createdAt", "updatedAt" FROM "Listener";',
    'DROP TABLE "Listener";',
    'ALTER TABLE "new" RENAME TO "Listener";',
  ];
  const later = await open(url, laterVersion(rebuild.join("\n"), "sqlite"));
  expect(await findCredential(later, [secret])).toEqual({ listenerId, secret });
  await later.listener.deleteMany();
  expect(await findCredential(later, [secret])).toBeNull();
  expect(await findCredential(await open(`${url}.before-9999_later`), [secret])).toEqual({ listenerId, secret });
});

test("a file that is no database is named", async () => {
  const file = path.join(temporaryFolder(), "notes.txt");
  writeFileSync(file, "These are notes, not a database.".repeat(50));
  await expect(open(`file:${file}`)).rejects.toThrow(file);
});

test("a path that cannot be opened is named, with the cure", async () => {
  const folder = temporaryFolder();
  await expect(open(`file:${folder}`)).rejects.toThrow(`Cannot open ${folder}. Check that`);
});

test("while writes wait for another connection's, reads go on", async () => {
  const url = `file:${path.join(temporaryFolder(), "test.db")}`;
  const [server, importer] = [await open(url), await open(url)];
  const add = (queries: Queries, key: string) => queries.importedTrack.createMany({ data: { key, data: "{}" } });
  const writes = await importer.$transaction(async (queries) => {
    await add(queries, "imported");
    const waiting = [
      createListener(server),
      add(server, "alone").then(),
      server.$transaction((own) => add(own, "within")),
    ];
    await sleep(50);
    expect(await server.importedTrack.count()).toBe(0);
    return waiting;
  });
  await Promise.all(writes);
  expect([await server.importedTrack.count(), await importer.importedTrack.count()]).toEqual([3, 3]);
});

test("a rollback does not take another caller's write with it", async () => {
  const database = await temporaryDatabase();
  const doomed = database.$transaction(async (queries) => {
    await queries.importedTrack.create({ data: { key: "undone", data: "{}" } });
    throw new Error("changed its mind");
  });
  await Promise.allSettled([doomed, database.importedTrack.create({ data: { key: "kept", data: "{}" } })]);
  expect(await database.importedTrack.findMany()).toMatchObject([{ key: "kept" }]);
});

test("a search is blind to case and accents, and takes no character for a pattern", async () => {
  const database = await temporaryDatabase();
  const listener = await createListener(database, "open");
  await renameSession(database, (await createSession(database, listener.listenerId)).id, "BJÖRK, Кино, 100%");
  const found = async (words: string) =>
    (await listSessions(database, listener.listenerId, { q: words, limit: 9 })).sessions.length;
  expect(await Promise.all(["björk", "Bjork", "КИНО", "100%"].map(found))).toEqual([1, 1, 1, 1]);
  expect(await Promise.all(["b%k", "bj_rk", "\\", "bj\0rk x"].map(found))).toEqual([0, 0, 0, 0]);
});
