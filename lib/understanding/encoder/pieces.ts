import type { Tokenizer } from "@huggingface/tokenizers";
import type { Token } from "../tokens";

const [UNKNOWN, OPEN, CLOSE] = [100, 101, 102];
/** A longer word is keys struck at random, or a sentence in a script without spaces. */
const LONGEST_WORD = { letters: 24, pieces: 8 };

/** The encoder's input. A word's labels are read at its first piece, which is at `starts`. */
export type Pieces = { ids: number[]; hints: number[]; starts: number[] };

/** Splits one word's key into the ids of its pieces. */
export type Split = (key: string) => number[];

export function splitBy(tokenizer: Tokenizer): Split {
  return (key) => {
    const { ids } = tokenizer.encode(key.slice(0, LONGEST_WORD.letters), { add_special_tokens: false });
    return ids.length > 0 ? ids.slice(0, LONGEST_WORD.pieces) : [UNKNOWN];
  };
}

export function piecesOf(tokens: readonly Token[], wordHints: readonly number[], split: Split): Pieces {
  const pieces: Pieces = { ids: [OPEN], hints: [0], starts: [] };
  for (const [index, { key }] of tokens.entries()) {
    pieces.starts.push(pieces.ids.length);
    for (const id of split(key)) {
      pieces.ids.push(id);
      pieces.hints.push(wordHints[index] ?? 0);
    }
  }
  return { ...pieces, ids: [...pieces.ids, CLOSE], hints: [...pieces.hints, 0] };
}
