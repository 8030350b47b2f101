import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import PQueue from "p-queue";
import { z } from "zod";

/** Saved after each batch, so that a spent quota or a restart loses little. Also Gemini's most for one request. */
const BATCH = 100;

const vectorSchema = z
  .base64()
  .transform((text) => new Float32Array(Uint8Array.from(Buffer.from(text, "base64")).buffer));
const fileSchema = z.array(z.tuple([z.string(), vectorSchema]));

type Embed = (texts: string[]) => Promise<Float32Array[]>;
type Vectors = Map<string, Float32Array>;

/** `embed` with a memory in `file`, which belongs to one model. */
export function keepVectors(file: string, embed: Embed): Embed {
  const queue = new PQueue({ concurrency: 1 });
  let kept: Vectors | null = null;

  async function recall(texts: string[]): Promise<Float32Array[]> {
    kept ??= await read(file);
    const vectors = kept;
    const missing = [...new Set(texts)].filter((text) => !vectors.has(text));
    while (missing.length > 0) {
      const batch = missing.splice(0, BATCH);
      const computed = await embed(batch);
      for (const [index, text] of batch.entries()) vectors.set(text, present(computed[index]));
      await write(file, vectors);
    }
    return texts.map((text) => present(vectors.get(text)));
  }

  return (texts) => queue.add(() => recall(texts));
}

function present(vector: Float32Array | undefined): Float32Array {
  if (!vector) throw new Error("The embedding model gave fewer vectors than texts. Try another EMBEDDINGS setting.");
  return vector;
}

async function read(file: string): Promise<Vectors> {
  if (!existsSync(file)) return new Map();
  const text = await readFile(file, "utf8");
  try {
    return new Map(fileSchema.parse(JSON.parse(text)));
  } catch {
    // The cure for a damaged cache is to compute it again.
    return new Map();
  }
}

/** By renaming, so that another process never reads half a file. */
async function write(file: string, vectors: Vectors): Promise<void> {
  const entries = [...vectors].map(([text, { buffer, byteOffset, byteLength }]) => [
    text,
    Buffer.from(buffer, byteOffset, byteLength).toString("base64"),
  ]);
  const draft = `${file}.${randomUUID()}`;
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(draft, JSON.stringify(entries));
  await rename(draft, file);
}
