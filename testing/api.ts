import { readdirSync } from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";
import { createdSchema, type Session, sessionSchema, type TurnRequest } from "@/lib/contracts/api";
import { type Turn, turnSchema } from "@/lib/contracts/turn";
import { type App, openApp } from "@/lib/server/app";
import { type CatalogLoader, catalogLoader } from "@/lib/server/catalog-loader";
import type { Variables } from "@/lib/server/environment";
import type { Route } from "@/lib/server/http/route";
import { type Threads, workerThreads } from "@/lib/server/jobs/threads";
import { readSettings } from "@/lib/server/settings";
import { catalogRevision } from "@/lib/store/imported-tracks";
import { DATA_FOLDER, vocabulary } from "./data";
import { PROVIDER, temporaryDatabaseUrl, temporaryFolder } from "./database";
import { starterCatalog } from "./starter-catalog";

const APP_FOLDER = path.join(import.meta.dirname, "..", "app");
export const ORIGIN = "http://127.0.0.1:3000";
const OFFLINE = { MUSIC_SOURCES: "catalog", EMBEDDINGS: "off", LOG_LEVEL: "silent", SEED: "test" };

/** Every app without imports has the same catalogue, so it is built once. */
const sharingLoader: CatalogLoader = {
  vocabulary,
  load: async (database) =>
    (await catalogRevision(database)) === 0 ? starterCatalog : catalogLoader(DATA_FOLDER, vocabulary).load(database),
};

/** A thread is slow to start, so it outlives its app and ends once it is idle. */
const lastingThreads: Threads = {
  ...workerThreads(path.join(import.meta.dirname, "..")),
  close: async () => undefined,
};

export function offlineSettings(variables: Variables = {}): ReturnType<typeof readSettings> {
  return readSettings({ ...OFFLINE, BEATDEBATE_HOME: temporaryFolder(), ...variables });
}

/** The real app on a temporary database, as the one that routes use until the test ends. */
export async function startApp(variables: Variables = {}): Promise<App> {
  const DATABASE_URL = PROVIDER === "sqlite" ? undefined : await temporaryDatabaseUrl();
  const app = await openApp(offlineSettings({ DATABASE_URL, ...variables }), {
    loader: sharingLoader,
    threads: lastingThreads,
  });
  globalThis.beatDebate = Promise.resolve(app);
  onTestFinished(() => {
    globalThis.beatDebate = undefined;
    return app.close();
  });
  return app;
}

/** A client with its own cookies. It calls the route handlers directly. */
export class Client {
  readonly jar = new Map<string, string>();

  get cookie(): string {
    return [...this.jar].map(([name, value]) => `${name}=${value}`).join("; ");
  }

  async send(method: string, url: string, body?: unknown, headers: Record<string, string> = {}): Promise<Response> {
    const request = new Request(ORIGIN + url, {
      method,
      headers: { cookie: this.cookie, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const response = await dispatch(request);
    const [name, value] = response.headers.get("set-cookie")?.split(/[=;]/) ?? [];
    if (name && value) this.jar.set(name, value);
    else if (name) this.jar.delete(name);
    return response;
  }

  /** Gives the new session's path. */
  async create(url = "/api/sessions"): Promise<string> {
    const response = await this.send("POST", url);
    return `/api/sessions/${createdSchema.parse(await response.json()).id}`;
  }

  async say(session: string, said: string | TurnRequest, headers: Record<string, string> = {}): Promise<Turn> {
    const body = typeof said === "string" ? { text: said } : said;
    const response = await this.send("POST", `${session}/turns`, body, { accept: "application/json", ...headers });
    return turnSchema.parse(await response.json());
  }

  async read(session: string): Promise<Session> {
    return sessionSchema.parse(await (await this.send("GET", session)).json());
  }
}

/** The parts of a finished message stream. */
export async function streamParts(response: Response): Promise<{ type: string; data?: unknown; delta?: string }[]> {
  const lines = (await response.text()).split("\n").filter((line) => line.startsWith("data: {"));
  return lines.map((line) => JSON.parse(line.slice("data: ".length)));
}

/** Finds the route file as Next.js does: by a segment's own name, else by a [parameter]. */
async function dispatch(request: Request): Promise<Response> {
  const params: Record<string, string> = {};
  let folder = APP_FOLDER;
  for (const segment of new URL(request.url).pathname.split("/").slice(1)) {
    const names = readdirSync(folder);
    const name = names.includes(segment) ? segment : (names.find((other) => other.startsWith("[")) ?? segment);
    if (name !== segment) params[name.slice(1, -1)] = segment;
    folder = path.join(folder, name);
  }
  const handlers: Record<string, Route> = await import(/* @vite-ignore */ path.join(folder, "route.ts"));
  const handler = handlers[request.method];
  return handler ? handler(request, { params: Promise.resolve(params) }) : new Response(null, { status: 405 });
}
