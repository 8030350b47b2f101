import { randomUUID } from "node:crypto";
import { read } from "node:fs";
import { open, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

/** Any thread of the process can read it. */
export type OpenFile = { descriptor: number; size: number };

const BLOCK_BYTES = 256 * 1024;

/** Keeps bytes on disk while `use` runs. The file loses its name at once, so that not even a crash leaves it behind. */
export async function withTemporaryFile<T>(
  bytes: AsyncIterable<Uint8Array>,
  use: (file: OpenFile) => Promise<T>,
): Promise<T> {
  const name = path.join(tmpdir(), `beatdebate-${randomUUID()}`);
  const file = await open(name, "wx+", 0o600);
  try {
    await rm(name);
    await writeFile(file, bytes);
    return await use({ descriptor: file.fd, size: (await file.stat()).size });
  } finally {
    await file.close();
  }
}

/** Unlike a read stream, this leaves the file to its owner to close. */
export async function* bytesOf({ descriptor, size }: OpenFile): AsyncIterable<Uint8Array> {
  for (let position = 0; position < size; position += BLOCK_BYTES) {
    const { buffer, bytesRead } = await promisify(read)(
      descriptor,
      Buffer.alloc(BLOCK_BYTES),
      0,
      BLOCK_BYTES,
      position,
    );
    yield buffer.subarray(0, bytesRead);
  }
}
