import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { apiMethods } from "./api-methods.js";
import { ROOT, runTool } from "./run.js";
import { whenChanged } from "./stamp.js";

const APP_FOLDERS = ["app", "components", "lib"];
const APP_FILES = [
  "instrumentation.ts",
  "instrumentation-client.ts",
  "proxy.ts",
  "next.config.ts",
  "postcss.config.mjs",
  "package-lock.json",
];

/**
 * Makes the production build, unless the sources are as they were at the last one.
 * @returns {void}
 */
export function buildApp() {
  whenChanged({ inputs: [...APP_FOLDERS, ...APP_FILES], output: process.env.NEXT_DIST_DIR ?? ".next" }, () =>
    runTool("next/dist/bin/next", ["build"], { NODE_ENV: "production" }),
  );
}

/**
 * Bundles the commands and the worker threads, which takes too little time to be worth skipping.
 * @returns {Promise<string>} The path of the bundle's entry.
 */
export async function buildCli() {
  // Imported late, since it may have been installed a moment ago.
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: { cli: "cli/main.ts", worker: "lib/server/jobs/worker.ts" },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    // Next.js has no map of exports, so Node needs the extension.
    alias: { "next/server": "next/server.js" },
    define: { API_METHODS: JSON.stringify(apiMethods()) },
    write: false,
  });
  for (const file of outputFiles) replaceFile(file.path, file.contents);
  return path.join(ROOT, "dist", "cli.js");
}

/**
 * In one step, since another command may be starting from the same file.
 * @param {string} file
 * @param {Uint8Array} contents
 * @returns {void}
 */
function replaceFile(file, contents) {
  const draft = `${file}.${randomUUID()}`;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(draft, contents, { mode: 0o755 });
  renameSync(draft, file);
}
