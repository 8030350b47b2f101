import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT, run, runTool } from "./run.js";
import { schemaFor } from "./schema.js";
import { whenChanged } from "./stamp.js";

const GENERATED = "lib/store/generated";

/**
 * Installs the packages and generates the database clients, unless that is done.
 * @returns {void}
 */
export function install() {
  if (!hasPackages()) {
    console.error("Installing packages…");
    // An npm too old for `allowScripts` would let onnxruntime-node fetch support for graphics cards.
    run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], { ONNXRUNTIME_NODE_INSTALL: "skip" });
  }
  const inputs = ["prisma/schema.prisma", "scripts/steps/schema.js", "package-lock.json"];
  whenChanged({ inputs, output: GENERATED }, () => {
    // The first client's generation would leave this half emptied, which the second's refuses.
    rmSync(path.join(ROOT, GENERATED, "postgresql"), { recursive: true, force: true });
    generateClient("prisma/schema.prisma");
    writeFileSync(path.join(ROOT, GENERATED, "postgresql.prisma"), schemaFor("postgresql"));
    generateClient(`${GENERATED}/postgresql.prisma`);
  });
}

/**
 * @param {string} schema
 * @returns {void}
 */
function generateClient(schema) {
  // Generating never runs Prisma's native engine, but downloads it unless this names some file.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  runTool("prisma/build/index.js", ["generate", "--no-hints", "--schema", schema], env);
}

/** @returns {boolean} */
function hasPackages() {
  // npm writes this file last, so an interrupted install lacks it.
  const installed = readManifest("node_modules/.package-lock.json")?.packages;
  const { dependencies, devDependencies } = readManifest("package.json") ?? {};
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => installed?.[`node_modules/${name}`]?.version === version,
  );
}

/**
 * @param {string} file
 * @returns {{ packages?: Record<string, { version: string }>, dependencies?: object, devDependencies?: object } | null}
 */
function readManifest(file) {
  return existsSync(path.join(ROOT, file)) ? JSON.parse(readFileSync(path.join(ROOT, file), "utf8")) : null;
}
