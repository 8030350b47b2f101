import { readFile } from "node:fs/promises";
import { Tokenizer } from "@huggingface/tokenizers";

/** One thread each, so that a server under load shares its cores among listeners. */
const SESSION = { intraOpNumThreads: 1, interOpNumThreads: 1, enableCpuMemArena: false };

/** A small model that runs in this process: the reader, or the embeddings. */
export type OnnxModel = {
  /** Each input is a row of whole numbers, one for each token. Each output comes flat. */
  run(inputs: Record<string, number[]>): Promise<Record<string, Float32Array>>;
};

export async function loadOnnx(file: string): Promise<OnnxModel> {
  const { InferenceSession, Tensor } = await import(/* turbopackIgnore: true */ "onnxruntime-node");
  const session = await InferenceSession.create(file, SESSION);
  return {
    async run(inputs) {
      const feeds = Object.entries(inputs).map(([name, row]) => [name, new Tensor("int64", row, [1, row.length])]);
      const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
      return Object.fromEntries(outputs.map(([name, { data }]) => [name, data as Float32Array]));
    },
  };
}

export async function loadTokenizer(file: string): Promise<Tokenizer> {
  return new Tokenizer(JSON.parse(await readFile(file, "utf8")), {});
}
