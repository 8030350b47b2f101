import { type Duplex, pipeline } from "node:stream";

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
