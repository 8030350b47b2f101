import { readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { loadOnnx, loadTokenizer, type OnnxModel } from "@/lib/llm/onnx";
import { memoise } from "@/lib/music/memoise";
import { append } from "@/lib/music/multimap";
import { type Token, tokenize } from "../tokens";
import { decode, oddsOf, type Phrase, type ValuesByKind } from "./decode";
import { hintsOf, type LookUp } from "./hints";
import { ACTS, type Act } from "./labels";
import { piecesOf, type Split, splitBy } from "./pieces";

/** What the encoder makes of a message: how likely each act is, and its phrases in order. */
export type Encoded = { acts: Record<Act, number>; phrases: Phrase[] };
export type Encoder = (text: string, lookUp: LookUp) => Promise<Encoded>;

type Parts = { model: OnnxModel; split: Split; values: ValuesByKind };

/** In pieces. The encoder has learnt from no longer message, so a longer one is read a few sentences at a time. */
const WINDOW = 64;
const SENTENCE_END = /^[.!?]$/;

/** The weights load at the first message. */
export function createEncoder(dataFolder: string): Encoder {
  let loading: Promise<Parts> | undefined;
  return async (text, lookUp) => {
    loading ??= load(path.join(/* turbopackIgnore: true */ dataFolder, "reader")).catch((cause: unknown) => {
      loading = undefined;
      throw new Error("The reader's files in data/reader could not be loaded. Install BeatDebate again.", { cause });
    });
    const loaded = await loading;
    const parts = { ...loaded, split: memoise(loaded.split) };
    const windows: Encoded[] = [];
    for (const tokens of windowsOf(tokenize(text), parts.split))
      windows.push(await encode(text, tokens, lookUp, parts));
    // People end with what they want.
    const main = windows.findLast(({ phrases }) => phrases.some(({ role }) => role !== "mention")) ?? windows.at(-1);
    return { acts: main?.acts ?? oddsOf(ACTS, []), phrases: windows.flatMap(({ phrases }) => phrases) };
  };
}

async function load(folder: string): Promise<Parts> {
  const file = (name: string): string => path.join(/* turbopackIgnore: true */ folder, name);
  const labels = z.array(z.string()).parse(JSON.parse(await readFile(file("values.json"), "utf8")));
  const values = new Map<string, { value: string; index: number }[]>();
  for (const [index, label] of labels.entries()) {
    const [kind = "", value = ""] = label.split("=");
    append(values, kind, { value, index });
  }
  const [model, tokenizer] = await Promise.all([loadOnnx(file("encoder.onnx")), loadTokenizer(file("tokenizer.json"))]);
  return { model, split: splitBy(tokenizer), values };
}

async function encode(
  text: string,
  tokens: Token[],
  lookUp: LookUp,
  { model, split, values }: Parts,
): Promise<Encoded> {
  const { ids, hints, starts } = piecesOf(tokens, hintsOf(text, tokens, lookUp), split);
  const outputs = await model.run({ ids, hints });
  const at = (head: string, piece: number): Float32Array => {
    const all = outputs[head] ?? new Float32Array();
    const width = all.length / ids.length;
    return all.subarray(piece * width, (piece + 1) * width);
  };
  const scores = starts.map((piece) => ({ tag: at("tag", piece), role: at("role", piece), value: at("value", piece) }));
  return { acts: oddsOf(ACTS, outputs.act ?? []), phrases: decode(text, tokens, scores, values) };
}

function windowsOf(tokens: Token[], split: Split): Token[][] {
  const windows: Token[][] = [];
  for (let rest = tokens; rest.length > 0; rest = rest.slice(windows.at(-1)?.length)) {
    let pieces = 0;
    const over = rest.findIndex(({ key }) => {
      pieces += split(key).length;
      return pieces > WINDOW;
    });
    const fitting = over < 0 ? rest : rest.slice(0, over);
    const cutAt = (marks: RegExp): number =>
      fitting.findLastIndex(({ key }, at) => at > over / 3 && marks.test(key)) + 1;
    windows.push(over < 0 ? rest : rest.slice(0, cutAt(SENTENCE_END) || cutAt(/^[,;]$/) || over));
  }
  return windows;
}
