import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "@/testing/database";
import { createLog } from "./log";
import { loadEnvFiles, readSettings } from "./settings";

test("nothing need be set, and a blank counts as unset", () => {
  expect(readSettings({ BEATDEBATE_ROOT: "/code", PORT: " ", GOOGLE_GENERATIVE_AI_API_KEY: "" })).toMatchObject({
    port: 3000,
    host: "127.0.0.1",
    databaseUrl: `file:${path.resolve("/code/.beatdebate/beatdebate.db")}`,
    model: null,
    sources: ["catalog", "deezer", "listenbrainz"],
    rateLimit: true,
  });
});

test.each([
  [{}, "open"],
  [{ HOST: "::1" }, "open"],
  [{ HOST: "127.0.0.2", ALLOWED_HOSTS: "LOCALHOST:8080, [::1]:8080" }, "open"],
  [{ HOST: "0.0.0.0" }, "invited"],
  [{ HOST: "::" }, "invited"],
  [{ HOST: "192.0.2.1" }, "invited"],
  [{ ALLOWED_HOSTS: "localhost, 127.0.0.1.example.org" }, "invited"],
  [{ HOST: "0.0.0.0", ACCESS: "Open" }, "open"],
  [{ ACCESS: "invited" }, "invited"],
])("with %o access is %s", (variables, access) => {
  expect(readSettings(variables).access).toBe(access);
});

test("an installed package keeps its data outside itself", () => {
  expect(readSettings({ BEATDEBATE_ROOT: "/lib/node_modules/beatdebate" }).home).not.toContain("node_modules");
});

test("a key switches its service on, and LLM_BASE_URL wins over Gemini", () => {
  const keys = { GOOGLE_GENERATIVE_AI_API_KEY: "g", LASTFM_API_KEY: "l" };
  expect(readSettings(keys).model).toMatchObject({ provider: "gemini", callsPerMinute: 15 });
  expect(readSettings(keys).sources).toContain("lastfm");
  const local = readSettings({ ...keys, LLM_BASE_URL: "http://127.0.0.1:11434/v1", LLM_MODEL: "m" });
  expect(local.model).toMatchObject({ provider: "openai-compatible", apiKey: undefined, callsPerMinute: null });
});

test("lists and words may be spelled loosely", () => {
  expect(readSettings({ MUSIC_SOURCES: "Catalog, DEEZER,", EMBEDDINGS: "Off", RATE_LIMIT: "OFF" })).toMatchObject({
    sources: ["catalog", "deezer"],
    embeddings: "off",
    rateLimit: false,
  });
});

test.each([
  [{ PORT: "eighty" }, "PORT"],
  [{ ACCESS: "private" }, "ACCESS"],
  [{ MUSIC_SOURCES: "spotify" }, "MUSIC_SOURCES"],
  [{ MUSIC_SOURCES: "lastfm" }, "LASTFM_API_KEY"],
  [{ EMBEDDINGS: "gemini" }, "GOOGLE_GENERATIVE_AI_API_KEY"],
  [{ LLM_BASE_URL: "http://127.0.0.1:11434" }, "LLM_MODEL"],
  [{ LLM_BASE_URL: "localhost:11434", LLM_MODEL: "m" }, "http://"],
  [{ ALLOWED_HOSTS: "https://music.example" }, "no scheme"],
])("%j is refused with a message about %s", (variables, name) => {
  expect(() => readSettings(variables)).toThrow(name);
});

test("the environment wins over the package's .env, and that over the home folder's", () => {
  const [root, home] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(path.join(root, ".env"), "PORT=1\nSEED=package");
  writeFileSync(path.join(home, ".env"), "SEED=home\nADMIN_TOKEN=home");
  const variables = {
    PORT: "2",
    BEATDEBATE_HOME: home,
    BEATDEBATE_ROOT: undefined,
    SEED: undefined,
    ADMIN_TOKEN: undefined,
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  loadEnvFiles(root);
  expect(readSettings()).toMatchObject({ root, port: 2, seed: "package", adminToken: "home" });
});

test("no key reaches the log", () => {
  const lines: string[] = [];
  const log = createLog(readSettings({ LASTFM_API_KEY: "0123456789" }), { write: (line) => lines.push(line) });
  log.error({ err: new Error("GET /?api_key=0123456789 failed") }, "source failed");
  expect(lines.join()).toContain("api_key=[hidden]");
  expect(lines.join()).not.toContain("0123456789");
});
