import path from "node:path";
import type { Embedder } from "./embedder";
import type { GeminiOptions } from "./embeddings/gemini";
import { keepVectors } from "./embeddings/kept-vectors";
import { type LocalOptions, localEngine } from "./embeddings/local";

/** `folder` receives the downloaded model and the kept vectors. */
export type EmbedderOptions =
  ({ provider: "local" } & LocalOptions) | ({ provider: "gemini"; folder: string } & GeminiOptions);

/** Does not wait for a local model, which loads in the background. */
export async function createEmbedder(options: EmbedderOptions): Promise<Embedder> {
  const engine =
    options.provider === "local" ? localEngine(options) : (await import("./embeddings/gemini")).geminiEngine(options);
  const file = path.join(/* turbopackIgnore: true */ options.folder, `${engine.variant}.vectors.json`);
  const { name, problem, ready, embed } = engine;
  return { name, problem, ready, embed, embedKept: keepVectors(file, engine.embedPatiently) };
}
