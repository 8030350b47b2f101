import path from "node:path";
import { createEmbedder } from "@/lib/llm/create-embedder";
import type { Embedder } from "@/lib/llm/embedder";
import { isDownloaded } from "@/lib/llm/embeddings/local";
import type { Toolbox } from "@/lib/toolbox/toolbox";
import type { Log } from "./log";
import type { Settings } from "./settings";

const PROGRESS_MS = 3000;

export async function embedderFor(settings: Settings): Promise<Embedder | null> {
  const { embeddings, gemini } = settings;
  const folder = folderOf(settings);
  if (embeddings === "local") return createEmbedder({ provider: "local", folder });
  return embeddings === "gemini" && gemini ? createEmbedder({ provider: "gemini", folder, ...gemini }) : null;
}

/** For a command that should end with its work: a download would keep its process alive. */
export function withoutDownloads(settings: Settings): Settings {
  const wouldDownload = settings.embeddings === "local" && !isDownloaded(folderOf(settings));
  return wouldDownload ? { ...settings, embeddings: "off" } : settings;
}

/** Logs the download's progress, then the outcome. */
export async function logProgress(embeddings: Toolbox["embeddings"], log: Log): Promise<void> {
  let told: string | null = null;
  const timer = setInterval(() => {
    if (embeddings.problem !== told) log.info(embeddings.problem);
    told = embeddings.problem;
  }, PROGRESS_MS).unref();
  await embeddings.settled();
  clearInterval(timer);
  if (embeddings.name) log.info({ model: embeddings.name }, "embeddings ready");
  else if (embeddings.problem) log.warn(embeddings.problem);
}

function folderOf({ home }: Settings): string {
  return path.join(/* turbopackIgnore: true */ home, "embeddings");
}
