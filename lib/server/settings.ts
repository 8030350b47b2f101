import { existsSync } from "node:fs";
import { isIPv6 } from "node:net";
import path from "node:path";
import envPaths from "env-paths";
import type { ModelOptions } from "@/lib/llm/create-model";
import type { SourceName } from "@/lib/music/track";
import type { BaseUrls } from "@/lib/sources/live";
import { type Environment, parseEnvironment, type Variables } from "./environment";

const GEMINI_FREE_CALLS_PER_MINUTE = 15;

export type Settings = {
  port: number;
  host: string;
  allowedHosts: string[];
  access: NonNullable<Environment["ACCESS"]>;
  /** The package's own folder. */
  root: string;
  dataFolder: string;
  prismaFolder: string;
  /** The user's folder, for the database, secrets and caches. */
  home: string;
  databaseUrl: string;
  model: ModelOptions | null;
  gemini: { apiKey: string; baseUrl: string | undefined } | null;
  embeddings: Environment["EMBEDDINGS"];
  sources: SourceName[];
  baseUrls: BaseUrls;
  lastfmKey: string | null;
  listenBrainzAlgorithm: string | undefined;
  sourcesContact: string | undefined;
  adminToken: string | null;
  rateLimit: boolean;
  trustProxy: boolean;
  seed: string | null;
  logLevel: Environment["LOG_LEVEL"];
  /** What no log or error may show. */
  secrets: string[];
};

export function readSettings(variables: Variables = process.env): Settings {
  const env = parseEnvironment(variables);
  const root = env.BEATDEBATE_ROOT ?? process.cwd();
  const home = absolute(env.BEATDEBATE_HOME ?? defaultHome(root));
  const databaseUrl = withAbsolutePath(env.DATABASE_URL ?? `file:${absolute(home, "beatdebate.db")}`);
  const geminiKey = env.GOOGLE_GENERATIVE_AI_API_KEY;
  return {
    port: env.PORT,
    host: env.HOST,
    allowedHosts: env.ALLOWED_HOSTS,
    access: env.ACCESS ?? ([env.HOST, ...env.ALLOWED_HOSTS].every(isLoopback) ? "open" : "invited"),
    root,
    dataFolder: absolute(root, "data"),
    prismaFolder: absolute(root, "prisma"),
    home,
    databaseUrl,
    model: modelOptions(env),
    gemini: geminiKey ? { apiKey: geminiKey, baseUrl: env.GEMINI_BASE_URL } : null,
    embeddings: env.EMBEDDINGS,
    sources: sourceNames(env),
    baseUrls: {
      deezer: env.DEEZER_BASE_URL,
      deezerLink: env.DEEZER_LINK_BASE_URL,
      listenbrainz: env.LISTENBRAINZ_BASE_URL,
      listenbrainzLabs: env.LISTENBRAINZ_LABS_BASE_URL,
      musicbrainz: env.MUSICBRAINZ_BASE_URL,
      lastfm: env.LASTFM_BASE_URL,
      spotify: env.SPOTIFY_BASE_URL,
      youtube: env.YOUTUBE_BASE_URL,
    },
    lastfmKey: env.LASTFM_API_KEY ?? null,
    listenBrainzAlgorithm: env.LISTENBRAINZ_ALGORITHM,
    sourcesContact: env.SOURCES_CONTACT,
    adminToken: env.ADMIN_TOKEN ?? null,
    rateLimit: env.RATE_LIMIT,
    trustProxy: env.TRUST_PROXY,
    seed: env.SEED ?? null,
    logLevel: env.LOG_LEVEL,
    secrets: [geminiKey, env.LLM_API_KEY, env.LASTFM_API_KEY, env.ADMIN_TOKEN, passwordIn(databaseUrl)].filter(
      (key) => key !== undefined,
    ),
  };
}

/** For a command whose own output matters: it logs only warnings, unless LOG_LEVEL says otherwise. */
export function readQuietSettings(): Settings {
  return readSettings({ ...process.env, LOG_LEVEL: process.env.LOG_LEVEL || "warn" });
}

/** Adds the package's and then the home folder's .env files to the environment. What is already set stays. */
export function loadEnvFiles(root: string): void {
  const load = (...parts: string[]): void => {
    if (existsSync(absolute(...parts))) process.loadEnvFile(absolute(...parts));
  };
  process.env.BEATDEBATE_ROOT = root;
  load(root, ".env.local");
  load(root, ".env");
  load(process.env.BEATDEBATE_HOME || defaultHome(root), ".env");
}

/** Of a name or an address, with or without a port. */
function isLoopback(host: string): boolean {
  const name = URL.parse(`http://${isIPv6(host) ? `[${host}]` : host}`)?.hostname ?? "";
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(name);
}

function defaultHome(root: string): string {
  const installed = path.basename(path.dirname(root)) === "node_modules";
  return installed ? envPaths("beatdebate", { suffix: "" }).data : absolute(root, ".beatdebate");
}

function absolute(...parts: string[]): string {
  return path.resolve(/* turbopackIgnore: true */ ...parts);
}

function withAbsolutePath(databaseUrl: string): string {
  return databaseUrl.replace(/^file:(.*)/, (_, file: string) => `file:${absolute(file)}`);
}

function passwordIn(databaseUrl: string): string | undefined {
  return URL.parse(databaseUrl)?.password || undefined;
}

function modelOptions(env: Environment): ModelOptions | null {
  if (env.LLM_BASE_URL && env.LLM_MODEL) {
    return {
      provider: "openai-compatible",
      model: env.LLM_MODEL,
      apiKey: env.LLM_API_KEY,
      baseUrl: env.LLM_BASE_URL,
      callsPerMinute: env.LLM_CALLS_PER_MINUTE ?? null,
    };
  }
  if (!env.GOOGLE_GENERATIVE_AI_API_KEY) return null;
  return {
    provider: "gemini",
    model: env.GEMINI_MODEL,
    apiKey: env.GOOGLE_GENERATIVE_AI_API_KEY,
    baseUrl: env.GEMINI_BASE_URL,
    callsPerMinute: env.LLM_CALLS_PER_MINUTE ?? GEMINI_FREE_CALLS_PER_MINUTE,
  };
}

function sourceNames(env: Environment): SourceName[] {
  if (env.MUSIC_SOURCES) return [...new Set(env.MUSIC_SOURCES)];
  const keyless: SourceName[] = ["catalog", "deezer", "listenbrainz"];
  return env.LASTFM_API_KEY ? [...keyless, "lastfm"] : keyless;
}
