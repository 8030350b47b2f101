import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { TestContext } from "vitest";
import { createEmbedder } from "@/lib/llm/create-embedder";
import type { Embedder } from "@/lib/llm/embedder";

export const EMBEDDINGS_FOLDER = path.join(
  import.meta.dirname,
  "..",
  "node_modules",
  ".cache",
  "beatdebate-embeddings",
);

/** Less than a test's time limit, so that a slow download skips the test and does not fail it. */
const PATIENCE_MS = 40_000;

let loading: Promise<Embedder> | undefined;

/** The real local model, downloaded once for all tests. Without it the test is skipped, and says why. */
export async function realEmbedder({ skip }: Pick<TestContext, "skip">): Promise<Embedder> {
  loading ??= load();
  const embedder = await loading;
  if (embedder.name() === null) skip(embedder.problem() ?? undefined);
  return embedder;
}

async function load(): Promise<Embedder> {
  const embedder = await createEmbedder({ provider: "local", folder: EMBEDDINGS_FOLDER });
  await Promise.race([embedder.ready, sleep(PATIENCE_MS, undefined, { ref: false })]);
  return embedder;
}
