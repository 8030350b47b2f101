import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import path from "node:path";
import { Writable } from "node:stream";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { loadOnnx, loadTokenizer } from "../onnx";
import { type Engine, normalised } from "./engine";

const MODEL = "Xenova/all-MiniLM-L6-v2";
const PRECISION = "q8";
const [TOKENIZER, WEIGHTS] = ["tokenizer.json", "onnx/model_quantized.onnx"];
const HUB = "https://huggingface.co";
/** About the 128 tokens that the model was trained on. A longer text would hold up the whole server. */
const MAX_CHARACTERS = 500;

type Extractor = (text: string) => Promise<Float32Array>;

export type LocalOptions = {
  folder: string;
  /** A mirror of Hugging Face. */
  hubUrl?: string;
};

export function isDownloaded(folder: string): boolean {
  return existsSync(path.join(/* turbopackIgnore: true */ folder, MODEL, WEIGHTS));
}

export function localEngine(options: LocalOptions): Engine {
  let extractor: Extractor | null = null;
  let problem: string | null = "The embedding model is loading.";

  const ready = load(options, (percent) => {
    problem = `The embedding model is on its way: ${percent}%.`;
  }).then(
    (loaded) => {
      extractor = loaded;
      problem = null;
      return true;
    },
    (error: unknown) => {
      problem = describeFault(error, options);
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
      vectors.push(await extractor(text.slice(0, MAX_CHARACTERS)));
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

async function load({ folder, hubUrl = HUB }: LocalOptions, onProgress: (percent: number) => void): Promise<Extractor> {
  const fetched = async (name: string): Promise<string> => {
    const file = path.join(/* turbopackIgnore: true */ folder, MODEL, name);
    if (!existsSync(file)) await download(`${hubUrl}/${MODEL}/resolve/main/${name}`, file, onProgress);
    return file;
  };
  const tokenizer = await loadTokenizer(await fetched(TOKENIZER));
  const model = await loadOnnx(await fetched(WEIGHTS));
  return async (text) => {
    const { ids, attention_mask } = tokenizer.encode(text);
    const inputs = { input_ids: ids, attention_mask, token_type_ids: ids.map(() => 0) };
    const { last_hidden_state: states = new Float32Array() } = await model.run(inputs);
    const sum = new Float32Array(states.length / ids.length);
    for (let at = 0; at < states.length; at++) sum[at % sum.length] = (sum[at % sum.length] ?? 0) + (states[at] ?? 0);
    return normalised(sum);
  };
}

/** Under another name until it is whole, so that a broken download is started again. */
async function download(url: string, file: string, onProgress: (percent: number) => void): Promise<void> {
  const { ok, status, headers, body } = await fetch(url);
  if (!ok || !body) throw new Error(`status ${status}`);
  const size = Number(headers.get("content-length"));
  const partial = `${file}.${process.pid}.part`;
  await mkdir(path.dirname(file), { recursive: true });
  let received = 0;
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      received += chunk.length;
      if (size > 0) onProgress(Math.min(100, Math.floor((100 * received) / size)));
      next.enqueue(chunk);
    },
  });
  await body.pipeThrough(counted).pipeTo(Writable.toWeb(createWriteStream(partial)));
  await rename(partial, file);
}

function describeFault(cause: unknown, { hubUrl = HUB }: LocalOptions): string {
  // Health is public, so paths and addresses stay out.
  const detail = (cause instanceof Error ? cause.message : String(cause)).split("\n")[0]?.replace(/\S*[/\\]\S*/g, "…");
  return `The embedding model could not be downloaded or read (${detail}). Check that ${new URL(hubUrl).host} can be reached, delete any damaged copy of ${MODEL} in the home folder and restart, or set EMBEDDINGS=off.`;
}
