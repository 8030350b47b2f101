import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PRISMA_FOLDER, temporaryFolder } from "@/testing/database";
import { importCatalog } from "./catalog-import";

function home() {
  const folder = temporaryFolder();
  const databaseFile = path.join(folder, "test.db");
  const file = (name: string, contents: string | Buffer) => {
    writeFileSync(path.join(folder, name), contents);
    return path.join(folder, name);
  };
  return { folder, databaseFile, file, settings: { databaseUrl: `file:${databaseFile}`, prismaFolder: PRISMA_FOLDER } };
}

test("accounts for every row, and a second import adds nothing", async () => {
  const { settings, file } = home();
  const paths = [file("a.csv", "title,artist\nOne,Band\nTwo,Band\n,Band"), file("b.tsv", "artist\tsong\nBand\tOne")];
  const shares = new Map<string, number>();
  const report = await importCatalog(settings, paths, { onProgress: (step, share) => shares.set(step, share) });
  expect(report).toMatchObject({ added: 2, merged: 1, skipped: 1, files: [{ rows: 3 }, { rows: 1 }] });
  expect([...shares.values()]).toEqual([1, 1, 1]);
  expect(await importCatalog(settings, paths.toReversed())).toMatchObject({ added: 0, updated: 0, merged: 3 });
});

test.each([
  [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), "--encoding"],
  ["Werk,Wer\nOne,Band", "--column"],
  ["title,artist\n", "no rows below the header"],
  ["title,artist\nOne,", "no artist"],
])("one bad file stops the whole import (%#)", async (contents, message) => {
  const { settings, file, databaseFile } = home();
  const paths = [file("good.csv", "title,artist\nOne,Band"), file("bad.csv", contents)];
  await expect(importCatalog(settings, paths)).rejects.toThrow(new RegExp(`bad.csv: .*${message}`));
  expect(existsSync(databaseFile)).toBe(false);
});

test("names a missing file and a folder", async () => {
  const { settings, folder } = home();
  await expect(importCatalog(settings, [path.join(folder, "none.csv")])).rejects.toThrow("no such file");
  await expect(importCatalog(settings, [folder])).rejects.toThrow("This is a folder");
});
