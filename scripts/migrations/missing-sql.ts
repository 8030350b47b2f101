import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bindMigrationAwareSqlAdapterFactory, type SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import type { MigrationList, SchemaEngine } from "@prisma/schema-engine-wasm";
import { MIGRATION_FILE, type Migration, type Provider } from "@/lib/store/migration-files";
import { schemaFor } from "../steps/schema.js";
import { SCRATCH_DATABASES } from "./scratch-databases";

type Bindings = WebAssembly.ModuleImports & {
  SchemaEngine: typeof SchemaEngine;
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
};

const bindings = await loadBindings();

/** The SQL that takes these migrations to the schema; null when they agree. */
export async function missingSql(provider: Provider, migrations: Migration[]): Promise<string | null> {
  const schema = schemaFor(provider);
  const scratch = await SCRATCH_DATABASES[provider]();
  try {
    const engine = await openEngine(scratch.adapter, schema);
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "migrations", ...listOf(provider, migrations) },
      to: { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content: schema }] },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await scratch.close();
  }
}

function openEngine(adapter: SqlDriverAdapter, schema: string): Promise<SchemaEngine> {
  // The engine would close the database between its steps.
  const connect = async (): Promise<SqlDriverAdapter> =>
    Object.assign(Object.create(adapter), { dispose: async () => undefined });
  const { provider, adapterName } = adapter;
  const factory = bindMigrationAwareSqlAdapterFactory({ provider, adapterName, connect, connectToShadowDb: connect });
  const ignoreDebugLog = (): undefined => undefined;
  return bindings.SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, ignoreDebugLog, factory);
}

function listOf(provider: Provider, migrations: Migration[]): MigrationList {
  return {
    baseDir: provider,
    shadowDbInitScript: "",
    lockfile: { path: "migration_lock.toml", content: `provider = "${provider}"` },
    migrationDirectories: migrations.map(({ name, sql }) => ({
      path: name,
      migrationFile: { path: MIGRATION_FILE, content: { tag: "ok", value: sql } },
    })),
  };
}

/** Prisma's migration engine as WebAssembly: unlike its command line, it has no binary to download. */
async function loadBindings(): Promise<Bindings> {
  const script = import.meta.resolve("@prisma/schema-engine-wasm/schema_engine_bg");
  const loaded: Bindings = await import(script);
  const wasm = readFileSync(fileURLToPath(script).replace(/\.js$/, ".wasm"));
  const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": loaded });
  loaded.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return loaded;
}
