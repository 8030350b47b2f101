import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import type { SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import { program } from "commander";
import { NO_FILTERS, openSchemaEngine } from "@/lib/store/schema-engine";
import { MIGRATION_FILE, migrationNames, migrationsFolder, readMigrations, readSchema } from "@/lib/store/schema-files";

const PRISMA_FOLDER = path.join(import.meta.dirname, "..", "prisma");

/** The engine replays a migration as one raw query, of which libSQL would run only the first statement. */
class ScratchDatabase extends PrismaLibSql {
  override async connectToShadowDb(): Promise<SqlDriverAdapter> {
    return runningScripts(await super.connectToShadowDb());
  }

  override async connect(): Promise<SqlDriverAdapter> {
    return runningScripts(await super.connect());
  }
}

function runningScripts(adapter: SqlDriverAdapter): SqlDriverAdapter {
  const executeOne = adapter.executeRaw.bind(adapter);
  adapter.executeRaw = (query) =>
    query.args.length > 0 ? executeOne(query) : adapter.executeScript(query.sql).then(() => 0);
  return adapter;
}

/** The SQL that takes the migrations to the schema; null when they agree. */
async function missingSql(): Promise<string | null> {
  const engine = await openSchemaEngine(new ScratchDatabase({ url: ":memory:" }), PRISMA_FOLDER);
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "migrations", ...readMigrations(PRISMA_FOLDER) },
    to: { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content: readSchema(PRISMA_FOLDER) }] },
    script: true,
    exitCode: true,
    filters: NO_FILTERS,
  });
  return exitCode === 0 ? null : stdout;
}

async function add(name: string): Promise<void> {
  const sql = await missingSql();
  if (sql === null) return console.log("The migrations already match the schema.");
  const number = String(migrationNames(PRISMA_FOLDER).length + 1).padStart(4, "0");
  const folder = path.join(migrationsFolder(PRISMA_FOLDER), `${number}_${name}`);
  mkdirSync(folder);
  writeFileSync(path.join(folder, MIGRATION_FILE), sql);
  console.log(`Wrote ${folder}`);
}

async function redo(): Promise<void> {
  const latest = migrationNames(PRISMA_FOLDER).at(-1);
  if (!latest) return program.error("There is no migration yet. Run: npm run migration -- add NAME");
  rmSync(path.join(migrationsFolder(PRISMA_FOLDER), latest), { recursive: true });
  await add(latest.replace(/^\d+_/, ""));
}

async function check(): Promise<void> {
  const sql = await missingSql();
  if (sql !== null) program.error(`The migrations lack this. Run: npm run migration -- add NAME\n\n${sql}`);
}

program.name("npm run migration --");
program.command("add <name>").description("write a migration for what changed in the schema").action(add);
program.command("redo").description("rewrite the latest migration, while it is unreleased").action(redo);
program.command("check").description("fail if the schema and the migrations differ").action(check);
await program.parseAsync();
