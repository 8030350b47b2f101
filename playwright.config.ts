import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/steps/browser.js";

const port = process.env.E2E_PORT ?? "3917";
const baseURL = `http://127.0.0.1:${port}`;

function temporaryHome(): string {
  const home = mkdtempSync(path.join(tmpdir(), "beatdebate-e2e-"));
  process.on("exit", () => rmSync(home, { recursive: true, force: true }));
  return home;
}

// Workers read this file again, and inherit the variable.
process.env.E2E_HOME ??= temporaryHome();

export default defineConfig({
  testDir: "e2e",
  forbidOnly: true,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    trace: "retain-on-failure",
    launchOptions: {
      executablePath: findBrowser(),
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
  webServer: {
    command: "node scripts/cli.js serve",
    url: `${baseURL}/api/health`,
    timeout: 600_000,
    env: {
      HOST: "127.0.0.1",
      PORT: port,
      BEATDEBATE_HOME: process.env.E2E_HOME,
      MUSIC_SOURCES: "catalog",
      EMBEDDINGS: "off",
      RATE_LIMIT: "off",
      SEED: "e2e",
      LOG_LEVEL: "warn",
      // Blank, so that the developer's own .env does not apply.
      DATABASE_URL: "",
      GOOGLE_GENERATIVE_AI_API_KEY: "",
      LLM_BASE_URL: "",
    },
  },
});
