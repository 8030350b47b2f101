import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { run, runTool } from "./run.js";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/**
 * The browser that BROWSER_PATH names, else one on PATH. Undefined leaves Playwright to use its own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = BROWSER_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.BROWSER_PATH || candidates.find(existsSync);
}

/** @returns {void} */
export function installBrowser() {
  if (findBrowser()) return;
  console.error("No browser was found on PATH or in BROWSER_PATH. Installing Chromium…");
  if (process.getuid?.() === 0 && isDebian()) {
    run("apt-get", ["update"]);
    run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"], { DEBIAN_FRONTEND: "noninteractive" });
  } else {
    runTool("@playwright/test/cli.js", ["install", "chromium"]);
  }
}

/**
 * Ubuntu does not count: its `chromium` is a snap.
 * @returns {boolean}
 */
function isDebian() {
  return existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}
