import { createGunzip } from "node:zlib";
import { chardet } from "jschardet";
import { peek, through } from "./streams";
import { tooLarge, UnreadableFile } from "./unreadable-file";
import { MARK_BYTES, startsAsZip } from "./zip";

export type Bytes = Uint8Array | AsyncIterable<Uint8Array>;
export type Text = AsyncIterable<string>;

export type TextOptions = {
  /** A label that TextDecoder knows. Detected by default. */
  encoding?: string;
  /** Of the unpacked file. */
  maxBytes?: number;
  /** Counts bytes as they came, packed or not, so that it ends at the file's size. */
  onProgress?: (bytesRead: number) => void;
};

const CHUNK_BYTES = 256 * 1024;
const SAMPLE_BYTES = 1024 * 1024;
const GZIP = Buffer.from([0x1f, 0x8b]);
const TAR = { mark: Buffer.from("\0ustar"), at: 256 };
/** The detector's names and TextDecoder's. One for each script: a list of names is too little to tell more apart. */
const ENCODINGS: Record<string, string> = {
  ...{ ascii: "utf-8", "utf-8": "utf-8", "utf-16-le": "utf-16le", "utf-16-be": "utf-16be" },
  ...{ cp1251: "windows-1251", cp1252: "windows-1252", cp1253: "windows-1253", cp1255: "windows-1255" },
  ...{ cp1256: "windows-1256", cp932: "shift_jis", cp949: "euc-kr", gb18030: "gb18030", big5hkscs: "big5" },
};

/** Streams a file's text, gzipped or not, to `read`, and lets go of the source however that ends. */
export async function withText<T>(bytes: Bytes, options: TextOptions, read: (text: Text) => Promise<T>): Promise<T> {
  const source = chunksOf(bytes, options.onProgress);
  try {
    return await read(decoded(limited(unlessTar(unpacked(source)), options), options));
  } finally {
    await source.return(undefined);
  }
}

export async function* chunksOf(bytes: Bytes, onProgress?: TextOptions["onProgress"]): AsyncGenerator<Uint8Array> {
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
  const { head, whole } = await peek(source, MARK_BYTES);
  if (startsAsZip(head)) {
    throw new UnreadableFile("unknown_format", "This is a zip archive or a workbook. Unpack it, or save it as CSV.");
  }
  const isGzip = Buffer.concat(head, GZIP.length).equals(GZIP);
  try {
    yield* isGzip ? through<Uint8Array>(whole, createGunzip({ chunkSize: CHUNK_BYTES })) : whole;
  } catch (cause) {
    if (!hasCode(cause, "Z_")) throw cause;
    throw new UnreadableFile("damaged", "The gzip data is cut off or damaged. Get the file again.", { cause });
  }
}

/** Google Takeout offers a .tgz beside the zip. */
async function* unlessTar(source: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  const end = TAR.at + TAR.mark.length;
  const { head, whole } = await peek(source, end);
  if (Buffer.concat(head, end).subarray(TAR.at).equals(TAR.mark)) {
    throw new UnreadableFile("unknown_format", "This is a tar archive. Unpack it, and give the files in it.");
  }
  yield* whole;
}

async function* limited(source: AsyncIterable<Uint8Array>, { maxBytes }: TextOptions): AsyncIterable<Uint8Array> {
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (maxBytes !== undefined && size > maxBytes) throw tooLarge(maxBytes);
    yield chunk;
  }
}

async function* decoded(source: AsyncIterable<Uint8Array>, options: TextOptions): Text {
  const { head, whole } = await peek(source, SAMPLE_BYTES);
  const decoder = new TextDecoder(options.encoding ?? encodingOf(Buffer.concat(head)), { fatal: true });
  try {
    for await (const chunk of whole) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (cause) {
    if (!hasCode(cause, "ERR_ENCODING_INVALID")) throw cause;
    const message = `The file is not ${decoder.encoding.toUpperCase()} text throughout. Save it as UTF-8.`;
    throw new UnreadableFile("encoding", message, { cause });
  }
}

function encodingOf(sample: Uint8Array): string | undefined {
  const options = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: SAMPLE_BYTES };
  return ENCODINGS[chardet.detect(sample, options).encoding ?? "utf-8"];
}

function hasCode(error: unknown, prefix: string): boolean {
  return error instanceof Object && "code" in error && String(error.code).startsWith(prefix);
}
