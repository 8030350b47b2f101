import yauzl, { type Entry, type ZipFile } from "yauzl";
import { withTemporaryFile } from "./temporary-file";
import { UnreadableFile } from "./unreadable-file";

export type ZippedFile = {
  path: string;
  /** Unpacked. Reading fails if there turns out to be more. */
  size: number;
  packedSize: number;
  bytes(): AsyncIterable<Uint8Array>;
};

const MARK = Buffer.from("PK\x03\x04");
export const MARK_BYTES = MARK.length;
const MOST_FILES = 10_000;
/** Folders, and the twin that macOS adds for each file. */
const NO_FILE = /\/$|^__MACOSX\//;

export function startsAsZip(head: readonly Uint8Array[]): boolean {
  return Buffer.concat(head, MARK_BYTES).equals(MARK);
}

/** A zip's index is at its end, so it cannot be read as it comes. */
export function withZip<T>(bytes: AsyncIterable<Uint8Array>, read: (files: ZippedFile[]) => Promise<T>): Promise<T> {
  return withTemporaryFile(bytes, async ({ descriptor }) => {
    const zip = await yauzl.fromFdPromise(descriptor, { autoClose: false }).catch(damaged);
    if (zip.entryCount > MOST_FILES) throw tooManyFiles();
    return read(await filesIn(zip).catch(damaged));
  });
}

async function filesIn(zip: ZipFile): Promise<ZippedFile[]> {
  const files: ZippedFile[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileName, uncompressedSize: size, compressedSize: packedSize } = entry;
    if (!NO_FILE.test(fileName)) files.push({ path: fileName, size, packedSize, bytes: () => contents(zip, entry) });
  }
  return files;
}

async function* contents(zip: ZipFile, entry: Entry): AsyncIterable<Uint8Array> {
  if (!entry.canDecodeFileData()) {
    throw new UnreadableFile("archive", "This zip has a password or an unusual compression. Unpack it first.");
  }
  try {
    yield* await zip.openReadStreamPromise(entry);
  } catch (cause) {
    damaged(cause);
  }
}

function damaged(cause: unknown): never {
  throw new UnreadableFile("archive", "This zip is cut off or damaged. Download it again.", { cause });
}

function tooManyFiles(): UnreadableFile {
  const message = `This zip has over ${MOST_FILES.toLocaleString("en")} files. Unpack it and give the history alone.`;
  return new UnreadableFile("too_large", message);
}
