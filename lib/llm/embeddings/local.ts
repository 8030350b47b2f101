import { existsSync } from "node:fs";
import path from "node:path";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { FeatureExtractionPipeline } from "@huggingface/transformers";
import type { Engine } from "./engine";

const MODEL = "Xenova/all-MiniLM-L6-v2";
const PRECISION = "q8";
const WEIGHTS = "onnx/model_quantized.onnx";
const HUB = "https://huggingface.co";
/** About the 128 tokens that the model was trained on. A longer text would hold up the whole server. */
const MAX_CHARACTERS = 500;
const SESSION = { intraOpNumThreads: 1, interOpNumThreads: 1, enableCpuMemArena: false };

export type LocalOptions = {
  folder: string;
  /** A mirror of Hugging Face. */
  hubUrl?: string;
};

export function isDownloaded(folder: string): boolean {
  return existsSync(path.join(/* turbopackIgnore: true */ folder, MODEL, WEIGHTS));
}

export function localEngine(options: LocalOptions): Engine {
  let extractor: FeatureExtractionPipeline | null = null;
  let problem: string | null = "The embedding model is loading.";

  const ready = load(options, (percent) => {
    problem = `The embedding model is on its way: ${percent}%.`;
  }).then(
    (loaded) => {
      extractor = loaded;
      problem = null;
      return true;
    },
    (error: Error) => {
      problem = error.message;
      return false;
    },
  );

  async function embed(texts: string[], signal?: AbortSignal): Promise<Float32Array[]> {
    if (!extractor) throw new Error(problem ?? undefined);
    const vectors: Float32Array[] = [];
    // Singly, because a quantised model's vector for a text would depend on the rest of its batch.
    for (const text of texts) {
      // The model runs on this thread, so let waiting requests go first.
      await yieldToOthers();
      signal?.throwIfAborted();
      const { data } = await extractor(text.slice(0, MAX_CHARACTERS), { pooling: "mean", normalize: true });
      vectors.push(Float32Array.from(data, Number));
    }
    return vectors;
  }

  return {
    variant: `${path.basename(MODEL)}-${PRECISION}`,
    name: () => (extractor ? MODEL : null),
    problem: () => problem,
    ready,
    embed,
    embedPatiently: (texts) => ready.then(() => embed(texts)),
  };
}

async function load(
  { folder, hubUrl = HUB }: LocalOptions,
  onProgress: (percent: number) => void,
): Promise<FeatureExtractionPipeline> {
  const { env, pipeline } = await import(/* turbopackIgnore: true */ "@huggingface/transformers").catch(
    explain("needs the package @huggingface/transformers", "Run npm install --include=optional"),
  );
  // The `cache_dir` option is not enough: the library looks up the list of files without it, so over the network.
  env.cacheDir = folder;
  env.remoteHost = hubUrl;
  return pipeline("feature-extraction", MODEL, {
    dtype: PRECISION,
    session_options: SESSION,
    progress_callback: (event) => {
      if (event.status === "progress_total") onProgress(Math.floor(event.progress));
    },
  }).catch(
    explain(
      "could not be downloaded or read",
      `Check that ${new URL(hubUrl).host} can be reached, delete any damaged copy of ${MODEL} in the home folder and restart`,
    ),
  );
}

function explain(fault: string, cure: string): (cause: unknown) => never {
  return (cause) => {
    // Health is public, so paths and addresses stay out.
    const detail = (cause instanceof Error ? cause.message : String(cause))
      .split("\n")[0]
      ?.replace(/\S*[/\\]\S*/g, "…");
    throw new Error(`The embedding model ${fault} (${detail}). ${cure}, or set EMBEDDINGS=off.`, { cause });
  };
}
