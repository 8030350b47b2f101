import { createGunzip } from "node:zlib";
import { peek, through } from "./streams";
import { UnreadableFile } from "./unreadable-file";

export type Bytes = Uint8Array | AsyncIterable<Uint8Array>;
export type Text = AsyncIterable<string>;

export type TextOptions = {
  /** A label that TextDecoder knows. UTF-8 by default. */
  encoding?: string;
  /** Of the unpacked file. */
  maxBytes?: number;
  /** Counts bytes as they came, packed or not, so that it ends at the file's size. */
  onProgress?: (bytesRead: number) => void;
};

const CHUNK_BYTES = 256 * 1024;
const GZIP = Buffer.from([0x1f, 0x8b]);
const ZIP = Buffer.from("PK\x03\x04");

/** Streams a file's text, gzipped or not, to `read`, and lets go of the source however that ends. */
export async function withText<T>(bytes: Bytes, options: TextOptions, read: (text: Text) => Promise<T>): Promise<T> {
  const source = counted(bytes, options);
  try {
    return await read(decoded(unpacked(source), options));
  } finally {
    await source.return(undefined);
  }
}

async function* counted(bytes: Bytes, { onProgress }: TextOptions): AsyncGenerator<Uint8Array> {
  let bytesRead = 0;
  for await (const block of bytes instanceof Uint8Array ? [bytes] : bytes) {
    for (let start = 0; start < block.length; start += CHUNK_BYTES) {
      const chunk = block.subarray(start, start + CHUNK_BYTES);
      bytesRead += chunk.length;
      onProgress?.(bytesRead);
      yield chunk;
    }
  }
}

async function* unpacked(source: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  const { head, whole } = await peek(source, ZIP.length);
  const startsWith = (mark: Buffer): boolean => Buffer.concat(head, mark.length).equals(mark);
  if (startsWith(ZIP)) {
    throw new UnreadableFile("unknown_format", "This is a zip archive or a workbook. Unpack it, or save it as CSV.");
  }
  try {
    yield* startsWith(GZIP) ? through<Uint8Array>(whole, createGunzip({ chunkSize: CHUNK_BYTES })) : whole;
  } catch (cause) {
    if (!hasCode(cause, "Z_")) throw cause;
    throw new UnreadableFile("damaged", "The gzip data is cut off or damaged. Get the file again.", { cause });
  }
}

async function* decoded(source: AsyncIterable<Uint8Array>, options: TextOptions): Text {
  const { encoding = "utf-8", maxBytes = Number.POSITIVE_INFINITY } = options;
  const decoder = new TextDecoder(encoding, { fatal: true });
  let size = 0;
  try {
    for await (const chunk of source) {
      size += chunk.length;
      if (size > maxBytes) {
        throw new UnreadableFile("too_large", `The file holds more than ${maxBytes / 1e6} MB. Give it in parts.`);
      }
      yield decoder.decode(chunk, { stream: true });
    }
    yield decoder.decode();
  } catch (cause) {
    if (!hasCode(cause, "ERR_ENCODING_INVALID")) throw cause;
    throw new UnreadableFile("encoding", `The file is not ${encoding.toUpperCase()} text. Save it as UTF-8.`, {
      cause,
    });
  }
}

function hasCode(error: unknown, prefix: string): boolean {
  return error instanceof Object && "code" in error && String(error.code).startsWith(prefix);
}
