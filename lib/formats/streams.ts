import { type Duplex, pipeline } from "node:stream";
import { UnreadableFile } from "./unreadable-file";

/** The most that is held at once. A real entry has a few thousand characters. */
export const LONGEST_ENTRY = 4_000_000;
/** A CR at the end of a chunk may be half of a CRLF. */
export const LINE_END = /\r?\n|\r(?!$)/;

type Peeked<Chunk> = { head: Chunk[]; whole: AsyncIterable<Chunk> };

/** The first chunks, `length` long together unless the source ends sooner, and the source from its start again. */
export async function peek<Chunk extends { length: number }>(
  source: AsyncIterable<Chunk>,
  length: number,
): Promise<Peeked<Chunk>> {
  const rest = source[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  for (let missing = length; missing > 0; ) {
    const next = await rest.next();
    if (next.done) break;
    head.push(next.value);
    missing -= next.value.length;
  }
  async function* whole(): AsyncIterable<Chunk> {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { head, whole: whole() };
}

export function through<Out>(source: AsyncIterable<unknown>, transform: Duplex): AsyncIterable<Out> {
  return pipeline(source, transform, () => {
    // A failure destroys the transform, so it reaches whoever reads from that.
  });
}

/** The pieces of a text, a chunk's worth at a time. The last batch holds only what follows the last separator. */
export async function* split(text: AsyncIterable<string>, separator: RegExp | string): AsyncIterable<string[]> {
  let unfinished = "";
  for await (const chunk of text) {
    const pieces = (unfinished + chunk).split(separator);
    unfinished = pieces.pop() ?? "";
    if (unfinished.length > LONGEST_ENTRY) throw entryTooLong();
    yield pieces;
  }
  yield [unfinished];
}

export function entryTooLong(): UnreadableFile {
  return new UnreadableFile("unknown_format", "This file has a part that is far too long to be a play or a track.");
}
