import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Labelled, readLabelled } from "@/bench/eval/understanding/public-sets";
import type { Row } from "./rows";
import { Server } from "./server";

export type Sizes = Record<"turns" | "slowTurns" | "listeners" | "seconds" | "crowd" | "times" | "stored", number>;
export type Scenario = (workshop: Workshop) => AsyncIterable<Row>;
type Variables = Record<string, string>;

export const ADMIN_TOKEN = "benchmark";

const CLI = path.join(import.meta.dirname, "..", "..", "dist", "cli.js");
const LONGEST_RUN_MS = 10 * 60_000;
const SETTINGS: Variables = {
  HOST: "127.0.0.1",
  PORT: "0",
  RATE_LIMIT: "off",
  MUSIC_SOURCES: "catalog",
  EMBEDDINGS: "off",
  LOG_LEVEL: "error",
  ADMIN_TOKEN,
  // Blank, so that the developer's own .env does not apply.
  DATABASE_URL: "",
  GOOGLE_GENERATIVE_AI_API_KEY: "",
  LLM_BASE_URL: "",
  SEED: "",
};

/** What scenarios share: real requests, temporary homes, and the built command. Nothing of it outlasts the run. */
export class Workshop {
  readonly requests: Labelled[];
  private readonly folder = mkdtempSync(path.join(tmpdir(), "beatdebate-bench-"));
  private readonly children = new Set<ChildProcess>();
  private readonly fakes: { close(): Promise<void> }[] = [];
  private imported: Promise<{ home: string; ms: number }> | undefined;

  constructor(
    private readonly testData: string,
    readonly sizes: Sizes,
  ) {
    this.requests = readLabelled(testData, "names");
    process.on("exit", () => {
      for (const child of this.children) child.kill("SIGKILL");
      rmSync(this.folder, { recursive: true, force: true });
    });
  }

  /** The requests in order, and round again when they run out. */
  text(index: number): string {
    return this.requests[index % this.requests.length]?.text ?? "";
  }

  texts(count: number): string[] {
    return Array.from({ length: count }, (_, index) => this.text(index));
  }

  /** Imports tracks-2024, once for the whole run. */
  importOnce(): Promise<{ home: string; ms: number }> {
    this.imported ??= this.runImport();
    return this.imported;
  }

  async importTracks(name: string, home: string): Promise<void> {
    const file = path.join(this.testData, "catalogs", `${name}.csv.gz`);
    const [status] = await once(this.launch(["catalog", "import", file], { BEATDEBATE_HOME: home }), "exit");
    if (status !== 0) throw new Error("The import failed. Its error is printed above.");
  }

  /** A home of the scenario's own, with tracks-2024 imported. */
  async newHome(): Promise<string> {
    const home = mkdtempSync(path.join(this.folder, "home-"));
    cpSync((await this.importOnce()).home, home, { recursive: true });
    return home;
  }

  async serve(settings: Variables = {}): Promise<Server> {
    const home = settings.BEATDEBATE_HOME ?? (await this.newHome());
    return Server.ready(this.launch(["serve"], { ...settings, BEATDEBATE_HOME: home }));
  }

  /** Has a fake closed when the scenario ends. */
  keep<Fake extends { close(): Promise<void> }>(fake: Fake): Fake {
    this.fakes.push(fake);
    return fake;
  }

  /** Stops the servers and fakes. */
  async clear(): Promise<void> {
    await Promise.all([...this.children].map((child) => child.kill() && once(child, "exit")));
    await Promise.all(this.fakes.splice(0).map((fake) => fake.close()));
  }

  private async runImport(): Promise<{ home: string; ms: number }> {
    const home = path.join(this.folder, "imported");
    const startedAt = performance.now();
    await this.importTracks("tracks-2024", home);
    return { home, ms: performance.now() - startedAt };
  }

  private launch(words: string[], settings: Variables): ChildProcess {
    const child = spawn(process.execPath, [CLI, ...words], {
      env: { ...process.env, ...SETTINGS, ...settings },
      stdio: ["ignore", "pipe", "inherit"],
      timeout: LONGEST_RUN_MS,
    });
    this.children.add(child);
    return child.on("exit", () => this.children.delete(child));
  }
}
