import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT, run, runTool } from "./run.js";
import { whenChanged } from "./stamp.js";

/**
 * Installs the packages and generates the database client, unless that is done.
 * @returns {void}
 */
export function install() {
  if (!hasPackages()) {
    console.error("Installing packages…");
    run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]);
  }
  whenChanged({ inputs: ["prisma/schema.prisma", "package-lock.json"], output: "lib/store/generated" }, () =>
    // Generating never runs Prisma's native engine, but downloads it unless this names some file.
    runTool("prisma/build/index.js", ["generate", "--no-hints"], { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath }),
  );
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
