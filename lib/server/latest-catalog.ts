import { setTimeout as sleep } from "node:timers/promises";
import { type Catalog, createCatalog } from "@/lib/sources/catalog/catalog";
import { unpackTables } from "@/lib/sources/catalog/packed-tables";
import type { Database } from "@/lib/store/database";
import { catalogRevision } from "@/lib/store/imported-tracks";
import type { CatalogLoader } from "./catalog-loader";
import type { JobPool } from "./jobs/pool";
import type { Log } from "./log";

type Parts = { database: Database; loader: CatalogLoader; jobs: JobPool; log: Log };
type Built = { revision: number; catalog: Catalog };

/** How often to look for an import while no request does. */
const WATCH_MS = 1000;
/** Long enough to answer the requests that a step of indexing held up. */
const PAUSE_MS = 50;
const RETRY_MS = 60_000;
const FAILED = "The imported tracks could not be added, and will be tried again. The server's log has the cause.";

/** The catalogue in use. After an import it goes on serving, until another thread has built its successor. */
export class LatestCatalog {
  private built: Promise<Built> | null = null;
  private rebuilding: { done: Promise<void>; progress(): number } | null = null;
  private failure: { revision: number; at: number } | null = null;
  private readonly watch = setInterval(() => this.look(), WATCH_MS).unref();

  constructor(private readonly parts: Parts) {}

  /** Only the first build is waited for. If that fails, the next caller tries again. */
  async current(): Promise<Catalog> {
    const { database, loader } = this.parts;
    const latest = await catalogRevision(database);
    this.built ??= this.build(latest, () => loader.load(database)).catch((error: unknown) => {
      this.built = null;
      throw error;
    });
    const built = this.built;
    const { revision, catalog } = await built;
    if (revision !== latest && built === this.built && this.mayRebuild(latest)) this.rebuild(latest);
    return catalog;
  }

  /** What a listener should know while the catalogue lacks the latest import. */
  notice(): string | null {
    if (this.rebuilding) return `Imported tracks are being added: ${Math.floor(this.rebuilding.progress() * 100)}%.`;
    return this.failure && FAILED;
  }

  async close(): Promise<void> {
    clearInterval(this.watch);
    await this.rebuilding?.done;
  }

  private look(): void {
    // A database that cannot be read is reported by every request, and would fill the log from here.
    if (this.built) this.current().catch((err: unknown) => this.parts.log.debug({ err }, "no look for imports"));
  }

  private mayRebuild(revision: number): boolean {
    return !this.rebuilding && (this.failure?.revision !== revision || Date.now() > this.failure.at + RETRY_MS);
  }

  private rebuild(revision: number): void {
    const { jobs, loader, log } = this.parts;
    const { done, progress } = jobs.start("rebuildCatalog", null);
    const load = async (): Promise<Catalog> =>
      createCatalog(await unpackTables(await done), loader.vocabulary, () => sleep(PAUSE_MS));
    const replace = async (): Promise<void> => {
      try {
        this.built = Promise.resolve(await this.build(revision, load));
        this.failure = null;
      } catch (err) {
        log.error({ err }, "catalogue not rebuilt");
        this.failure = { revision, at: Date.now() };
      }
      this.rebuilding = null;
    };
    this.rebuilding = { done: replace(), progress };
  }

  private async build(revision: number, load: () => Promise<Catalog>): Promise<Built> {
    const startedAt = performance.now();
    const catalog = await load();
    this.parts.log.info({ ...catalog.size, ms: Math.round(performance.now() - startedAt) }, "catalogue ready");
    return { revision, catalog };
  }
}
