import type { TextOptions } from "../text";
import { tooLarge, UnreadableFile } from "../unreadable-file";
import { withZip, type ZippedFile } from "../zip";
import { tallyFile } from "./file-tally";
import { type Failure, inMember, likeliestCause, nothingPlayed } from "./no-plays";
import { Tally } from "./tally";

type Options = TextOptions & { maxBytes: number };
type Progress = (share: number) => void;

const MAY_HOLD_PLAYS = /\.(?:jsonl?|ndjson|csv|tsv|txt|log|xml|html|zip)$/i;
const WORKBOOK = /^(?:xl\/workbook\.|content\.xml$)/;
/** Apple tells of the same plays twice, and only the daily table always names the artists. */
const APPLE = { daily: /Play History Daily Tracks[^/]*$/i, events: /Play Activity[^/]*$/i };
/** Apple puts a zip in its zip. */
const DEEPEST = 1;

/**
 * The plays in a zip, and how many of its files added none. A service packs libraries, likes and playlists beside
 * the history, so files without dates count only when no file has any.
 */
export async function tallyZip(
  bytes: AsyncIterable<Uint8Array>,
  options: Options,
): Promise<{ tally: Tally; passedOver: number }> {
  const reader = new ZipReader(options);
  await reader.read(bytes, 0);
  const { tally, files } = reader.dated.tally.isEmpty ? reader.undated : reader.dated;
  if (tally.isEmpty) throw likeliestCause(reader.failures);
  tally.merge(reader.playless.tally);
  return { tally, passedOver: reader.files - files - reader.playless.files };
}

class ZipReader {
  readonly dated = { tally: new Tally(), files: 0 };
  readonly undated = { tally: new Tally(), files: 0 };
  /** Histories of podcasts and skips alone. */
  readonly playless = { tally: new Tally(), files: 0 };
  readonly failures: Failure[] = [];
  files = 0;
  private unpacked = 0;

  constructor(private readonly options: Options) {}

  read(bytes: AsyncIterable<Uint8Array>, depth: number, onProgress?: Progress): Promise<void> {
    return withZip(bytes, async (all) => {
      const files = this.admit(all, depth);
      const packed = files.reduce((sum, file) => sum + file.packedSize, 0);
      const report = onProgress ?? ((share: number): void => this.options.onProgress?.(Math.round(share * packed)));
      let done = 0;
      for (const file of files) {
        const progress: Progress = (share) => report((done + share * file.packedSize) / packed);
        await (isZip(file) ? this.read(file.bytes(), depth + 1, progress) : this.readFile(file, progress));
        done += file.packedSize;
      }
    });
  }

  /** The files worth reading. Their sizes are in the index, so too much is refused before any is unpacked. */
  private admit(all: ZippedFile[], depth: number): ZippedFile[] {
    if (depth === 0 && all.some(({ path }) => WORKBOOK.test(path))) {
      throw new UnreadableFile("unknown_format", "This is a workbook. Save it as CSV.");
    }
    const hasDaily = all.some(({ path }) => APPLE.daily.test(path));
    const files = all
      .filter(({ path, size }) => size > 0 && MAY_HOLD_PLAYS.test(path) && !(hasDaily && APPLE.events.test(path)))
      .filter((file) => depth < DEEPEST || !isZip(file));
    this.files += all.length - files.filter(isZip).length;
    this.unpacked += files.reduce((sum, file) => sum + file.size, 0);
    if (this.unpacked > this.options.maxBytes) throw tooLarge(this.options.maxBytes);
    return files;
  }

  private async readFile({ path, size, bytes }: ZippedFile, onProgress: Progress): Promise<void> {
    const tally = new Tally();
    try {
      await tallyFile(tally, bytes(), { maxBytes: size, onProgress: (read) => onProgress(read / size) });
    } catch (cause) {
      if (!(cause instanceof UnreadableFile) || cause.fault === "archive") throw cause;
      if (!tally.isEmpty) throw inMember(path, cause);
      // A file that fails before its first play need not be a history.
      this.failures.push({ path, size, cause });
      return;
    }
    if (tally.isEmpty) this.failures.push({ path, size, cause: nothingPlayed(tally.leftOut) });
    if (tally.isEmpty && tally.leftOut.skip + tally.leftOut.not_music === 0) return;
    const kind = tally.isEmpty ? this.playless : tally.isDated ? this.dated : this.undated;
    kind.tally.merge(tally);
    kind.files++;
  }
}

function isZip({ path }: ZippedFile): boolean {
  return /\.zip$/i.test(path);
}
