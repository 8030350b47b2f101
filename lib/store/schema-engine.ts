import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import {
  bindMigrationAwareSqlAdapterFactory,
  type SqlMigrationAwareDriverAdapterFactory,
} from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import { readSchema } from "./schema-files";

type Bindings = WebAssembly.ModuleImports & {
  SchemaEngine: typeof SchemaEngine;
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
};

export const NO_FILTERS = { externalTables: [], externalEnums: [] };

/** Prisma's migration engine as WebAssembly: unlike its command line, it has no binary to download. */
export async function openSchemaEngine(
  adapter: SqlMigrationAwareDriverAdapterFactory,
  prismaFolder: string,
): Promise<SchemaEngine> {
  const bindings = await loadBindings(prismaFolder);
  const ignoreDebugLog = (): undefined => undefined;
  return bindings.SchemaEngine.new(
    { datamodels: [["schema.prisma", readSchema(prismaFolder)]] },
    ignoreDebugLog,
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
}

let loaded: Promise<Bindings> | undefined;

function loadBindings(prismaFolder: string): Promise<Bindings> {
  loaded ??= instantiate(prismaFolder);
  return loaded;
}

/** The package is found at run time and out of the bundler's sight, since its .wasm file must be read from disk. */
async function instantiate(prismaFolder: string): Promise<Bindings> {
  const { resolve } = process.getBuiltinModule("node:module").createRequire(path.join(prismaFolder, "schema.prisma"));
  const folder = path.dirname(resolve("@prisma/schema-engine-wasm/schema_engine_bg"));
  const script = pathToFileURL(path.join(folder, "schema_engine_bg.js")).href;
  const bindings: Bindings = await import(/* webpackIgnore: true */ /* @vite-ignore */ script);
  const { instance } = await WebAssembly.instantiate(readFileSync(path.join(folder, "schema_engine_bg.wasm")), {
    "./schema_engine_bg.js": bindings,
  });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings;
}
