import { peek } from "../streams";
import { type Bytes, type Text, type TextOptions, withText } from "../text";
import { UnreadableFile } from "../unreadable-file";
import { jsonLinesListens, jsonListens } from "./json-listens";
import type { LeftOut, Listen, PlayCount } from "./listen";
import { tableListens } from "./table-listens";
import { Tally } from "./tally";

export type ListeningHistory = {
  /** Most played first. No times, devices or addresses are kept. */
  tracks: PlayCount[];
  /** For each artist as credited, the marks of their plays. */
  marks: Map<string, number[]>;
  leftOut: Record<LeftOut, number>;
};

/** Room for 250,000 listens of ListenBrainz, whose entries are the longest. */
const MAX_BYTES = 400e6;
const HEAD_CHARACTERS = 64 * 1024;
const FORMATS =
  "Spotify's streaming history (JSON), an Exportify playlist (CSV), a Last.fm export (JSON or CSV) " +
  "or a ListenBrainz export (JSONL), gzipped or not";

/** Rejects with an `UnreadableFile` when the file is damaged, too large or holds no plays. */
export async function readListeningHistory(bytes: Bytes, options: TextOptions = {}): Promise<ListeningHistory> {
  try {
    return await withText(bytes, { ...options, maxBytes: options.maxBytes ?? MAX_BYTES }, async (text) =>
      counted(await listensOf(text)),
    );
  } catch (cause) {
    if (!(cause instanceof UnreadableFile) || cause.fault === "too_large") throw cause;
    throw new UnreadableFile(cause.fault, `${cause.message} BeatDebate reads ${FORMATS}.`, { cause });
  }
}

async function listensOf(text: Text): Promise<AsyncIterable<Listen[]>> {
  const { head, whole } = await peek(text, HEAD_CHARACTERS);
  const start = head.join("").trimStart();
  const [firstLine = "", secondLine] = start.split(/[\r\n]+/, 2);
  if (secondLine && firstLine.startsWith("{") && firstLine.trimEnd().endsWith("}")) return jsonLinesListens(whole);
  // A bracket alone could be the artist [dunkelbunt], in a table without a header.
  return /^(?:\{\s*"|\[\s*[{[\]])/.test(start) ? jsonListens(whole) : tableListens(whole);
}

async function counted(pages: AsyncIterable<Listen[]>): Promise<ListeningHistory> {
  const tally = new Tally();
  for await (const page of pages) for (const listen of page) tally.add(listen);
  const { tracks, marks, leftOut } = tally;
  if (tracks.length === 0) throw nothingPlayed(leftOut);
  return { tracks, marks, leftOut };
}

function nothingPlayed({ skip, not_music, unreadable }: ListeningHistory["leftOut"]): UnreadableFile {
  const message =
    skip + not_music > 0 && unreadable === 0
      ? "This history holds only podcasts and skipped tracks. Try another file of the export."
      : "No play with both an artist and a title was found in this file.";
  return new UnreadableFile("unknown_format", message);
}
