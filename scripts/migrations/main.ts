import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { program } from "commander";
import {
  MIGRATION_FILE,
  migrationsFolder,
  PROVIDERS,
  type Provider,
  readMigrations,
} from "@/lib/store/migration-files";
import { ROOT } from "../steps/run.js";
import { missingSql } from "./missing-sql";

const PRISMA_FOLDER = path.join(ROOT, "prisma");
const NO_CHANGE = "-- This database needs no change.\n";

function names(): string[] {
  return readMigrations(PRISMA_FOLDER, "sqlite").map(({ name }) => name);
}

/** For each database, what the schema has beyond its migrations other than `except`. */
async function changes(except?: string): Promise<{ provider: Provider; sql: string | null }[]> {
  const found = [];
  for (const provider of PROVIDERS) {
    const kept = readMigrations(PRISMA_FOLDER, provider).filter(({ name }) => name !== except);
    found.push({ provider, sql: await missingSql(provider, kept) });
  }
  return found;
}

/** Both databases get a migration of the same name. */
async function write(name: string): Promise<void> {
  const found = await changes(name);
  if (found.every(({ sql }) => sql === null)) return console.log(`The schema needs no migration ${name}.`);
  for (const { provider, sql } of found) {
    const folder = path.join(migrationsFolder(PRISMA_FOLDER, provider), name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, MIGRATION_FILE), sql ?? NO_CHANGE);
    console.log(`Wrote ${folder}`);
  }
}

function add(name: string): Promise<void> {
  const latest = Number.parseInt(names().at(-1) ?? "0", 10);
  return write(`${String(latest + 1).padStart(4, "0")}_${name}`);
}

function redo(): Promise<void> {
  return write(names().at(-1) ?? program.error("There is no migration yet. Run: npm run migration -- add NAME"));
}

async function check(): Promise<void> {
  for (const { provider, sql } of await changes()) {
    if (sql) program.error(`The migrations for ${provider} lack this. Run: npm run migration -- add NAME\n\n${sql}`);
  }
}

program.name("npm run migration --");
program.command("add <name>").description("write a migration for what changed in the schema").action(add);
program.command("redo").description("rewrite the latest migration, while it is unreleased").action(redo);
program.command("check").description("fail if the schema and the migrations differ").action(check);
await program.parseAsync();
