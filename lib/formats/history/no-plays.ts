import { UnreadableFile } from "../unreadable-file";
import type { ZippedFile } from "../zip";
import type { LeftOut } from "./listen";

/** A file of a zip that gave no plays, and why. */
export type Failure = Pick<ZippedFile, "path" | "size"> & { cause: UnreadableFile };

const NAMED_AS_HISTORY = /(?:history|play.activity|listens|scrobble|endsong)[^/]*$|\.jsonl$/i;

export function nothingPlayed({ skip, not_music, unreadable }: Record<LeftOut, number>): UnreadableFile {
  if (skip + not_music === 0 || unreadable > 0) {
    return new UnreadableFile("unknown_format", "No play with both an artist and a title was found in this file.");
  }
  const message =
    "This history holds only podcasts, videos and skipped or unplayed tracks. Try another file of the export.";
  return new UnreadableFile("no_plays", message);
}

/** The failure of the file that is likeliest to be the history: by its name, then by its fault, then by its size. */
export function likeliestCause(failures: readonly Failure[]): UnreadableFile {
  const [likeliest] = failures.toSorted((a, b) => likelihood(b) - likelihood(a) || b.size - a.size);
  if (likeliest) return inMember(likeliest.path, likeliest.cause);
  return new UnreadableFile("unknown_format", "This zip has no JSON, CSV, XML, HTML or text file with anything in it.");
}

export function inMember(path: string, cause: UnreadableFile): UnreadableFile {
  return new UnreadableFile(cause.fault, `${path}: ${cause.message}`, { cause });
}

function likelihood({ path, cause: { fault } }: Failure): number {
  const byFault = fault === "unknown_format" ? 0 : fault === "no_plays" ? 1 : 2;
  return (NAMED_AS_HISTORY.test(path) ? 3 : 0) + byFault;
}
