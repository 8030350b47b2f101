import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PRISMA_FOLDER, PROVIDER } from "@/testing/database";
import { readMigrations } from "../migration-files";
import { DATA_STEPS } from ".";

const ALLOWED = /^(zod|\.\/[\w.-]+|\.\.\/rewrite-rows|\.\.\/\.\.\/database)$/;

test.each(Object.keys(DATA_STEPS))("%s has its migration, and imports nothing that could change it", (name) => {
  expect(readMigrations(PRISMA_FOLDER, PROVIDER).map((migration) => migration.name)).toContain(name);
  const folder = path.join(import.meta.dirname, name);
  const source = readdirSync(folder).map((file) => readFileSync(path.join(folder, file), "utf8"));
  const imports = [...source.join("\n").matchAll(/ from "(.+?)"/g)].map(([, specifier]) => specifier);
  expect(imports).toContain("zod");
  expect(imports.filter((specifier) => !ALLOWED.test(specifier))).toEqual([]);
});
