import { peek } from "../streams";
import { tidy } from "../tables/cells";
import { type Bytes, type Text, type TextOptions, withText } from "../text";
import { UnreadableFile } from "../unreadable-file";
import { jsonLinesListens, jsonListens } from "./json-listens";
import type { Listen, PlayCount } from "./listen";
import { tableListens } from "./table-listens";

export type ListeningHistory = {
  /** Most played first. Nothing else of the file is kept: no times, devices or addresses. */
  tracks: PlayCount[];
  /** Entries that do not count. */
  leftOut: Record<Exclude<Listen, PlayCount>, number>;
};

/** Room for 250,000 listens of ListenBrainz, whose entries are the longest. */
const MAX_BYTES = 400e6;
const LONGEST_NAME = 600;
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
  const [firstLine = ""] = start.split(/[\r\n]/, 1);
  if (firstLine.startsWith("{") && firstLine.trimEnd().endsWith("}")) return jsonLinesListens(whole);
  // A bracket alone could be the artist [dunkelbunt], in a table without a header.
  return /^(?:\{\s*"|\[\s*[{[\]])/.test(start) ? jsonListens(whole) : tableListens(whole);
}

async function counted(pages: AsyncIterable<Listen[]>): Promise<ListeningHistory> {
  const counts = new Map<string, PlayCount>();
  const leftOut = { skip: 0, not_music: 0, unreadable: 0 };
  for await (const page of pages) {
    for (const listen of page.map(tidied)) {
      if (typeof listen === "string") {
        leftOut[listen]++;
        continue;
      }
      const key = `${listen.artist}\n${listen.title}`.toLowerCase();
      const known = counts.get(key);
      if (known) known.plays += listen.plays;
      else counts.set(key, listen);
    }
  }
  if (counts.size === 0) throw nothingPlayed(leftOut);
  return { tracks: [...counts.values()].sort((a, b) => b.plays - a.plays), leftOut };
}

function tidied(listen: Listen): Listen {
  if (typeof listen === "string") return listen;
  const [artist, title] = [tidy(listen.artist), tidy(listen.title)];
  if (!artist || !title || Math.max(artist.length, title.length) > LONGEST_NAME) return "unreadable";
  return listen.plays === 0 ? "skip" : { artist, title, plays: listen.plays };
}

function nothingPlayed({ skip, not_music }: ListeningHistory["leftOut"]): UnreadableFile {
  const message =
    skip + not_music > 0
      ? "This history holds only podcasts and skipped tracks. Try another file of the export."
      : "No listening history was found in this file.";
  return new UnreadableFile("unknown_format", message);
}
