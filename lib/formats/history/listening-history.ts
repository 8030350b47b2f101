import { peek } from "../streams";
import { type Bytes, chunksOf, type TextOptions } from "../text";
import { UnreadableFile } from "../unreadable-file";
import { MARK_BYTES, startsAsZip } from "../zip";
import { tallyFile } from "./file-tally";
import type { LeftOut, PlayCount } from "./listen";
import { nothingPlayed } from "./no-plays";
import { Tally } from "./tally";
import { tallyZip } from "./zip-tally";

export type ListeningHistory = {
  /** Most played first. No times, devices or addresses are kept. */
  tracks: PlayCount[];
  /** For each artist as credited, the marks of their plays. */
  marks: Map<string, number[]>;
  /** Tells this file from one with the same counts on other dates. Empty without dates. */
  datesHash: string;
  leftOut: Record<LeftOut, number>;
  /** How many files of a zip were no history. */
  passedOver: number;
};

/** Room for 250,000 listens of ListenBrainz, whose entries are the longest. */
const MAX_BYTES = 400e6;
const FORMATS =
  "Spotify's, Apple Music's and YouTube Music's exports, an Exportify playlist, an iTunes library, a Last.fm or " +
  "ListenBrainz export, a scrobbler log, and any CSV with an artist and a title column, zipped or not";

/** Rejects with an `UnreadableFile` when the file is damaged, too large or holds no plays. */
export async function readListeningHistory(bytes: Bytes, options: TextOptions = {}): Promise<ListeningHistory> {
  const source = chunksOf(bytes);
  try {
    const { tally, passedOver } = await tallyAll(source, { ...options, maxBytes: options.maxBytes ?? MAX_BYTES });
    const { leftOut } = tally;
    if (tally.isEmpty) throw nothingPlayed(leftOut);
    return { tracks: tally.tracks(), marks: tally.marks(), datesHash: tally.datesHash(), leftOut, passedOver };
  } catch (cause) {
    if (!(cause instanceof UnreadableFile) || cause.fault === "too_large" || cause.fault === "archive") throw cause;
    throw new UnreadableFile(cause.fault, `${cause.message} BeatDebate reads ${FORMATS}.`, { cause });
  } finally {
    await source.return(undefined);
  }
}

async function tallyAll(
  source: AsyncIterable<Uint8Array>,
  options: TextOptions & { maxBytes: number },
): ReturnType<typeof tallyZip> {
  const { head, whole } = await peek(source, MARK_BYTES);
  if (startsAsZip(head)) return tallyZip(whole, options);
  const tally = new Tally();
  await tallyFile(tally, whole, options);
  return { tally, passedOver: 0 };
}
