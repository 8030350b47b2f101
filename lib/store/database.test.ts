import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PRISMA_FOLDER, temporaryDatabase, temporaryFolder } from "@/testing/database";
import { openDatabase } from "./database";
import { createListener } from "./listeners";
import { migrationsFolder } from "./migration-files";

/** The prisma folder of a later version, with one more migration. */
function laterVersion(): string {
  const root = temporaryFolder();
  const prismaFolder = path.join(root, "prisma");
  cpSync(PRISMA_FOLDER, prismaFolder, { recursive: true });
  symlinkSync(path.join(PRISMA_FOLDER, "..", "node_modules"), path.join(root, "node_modules"), "junction");
  const migration = path.join(migrationsFolder(prismaFolder, "sqlite"), "9999_later");
  mkdirSync(migration);
  writeFileSync(path.join(migration, "migration.sql"), 'CREATE TABLE "Later" ("id" INTEGER);');
  return prismaFolder;
}

test("an update keeps the data and a backup, and the older version then refuses the file", async () => {
  const file = path.join(temporaryFolder(), "my music #1", "test.db");
  const open = (prismaFolder: string) => openDatabase({ databaseUrl: `file:${file}`, prismaFolder });
  const before = await open(PRISMA_FOLDER);
  await createListener(before);
  await before.$disconnect();

  const after = await open(laterVersion());
  expect(await after.listener.count()).toBe(1);
  await after.$disconnect();
  expect(existsSync(`${file}.before-9999_later`)).toBe(true);
  await expect(open(PRISMA_FOLDER)).rejects.toThrow("newer BeatDebate");
});

test("a file that is no database is named", async () => {
  const file = path.join(temporaryFolder(), "notes.txt");
  writeFileSync(file, "These are notes, not a database.".repeat(50));
  await expect(openDatabase({ databaseUrl: `file:${file}`, prismaFolder: PRISMA_FOLDER })).rejects.toThrow(file);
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
