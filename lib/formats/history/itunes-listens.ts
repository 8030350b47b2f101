import { parse } from "plist";
import { z } from "zod";
import { split } from "../streams";
import type { Text } from "../text";
import { UnreadableFile } from "../unreadable-file";
import type { Listen } from "./listen";

const NOT_MUSIC = ["Podcast", "Audiobook", "Movie", "TV Show"];
const IS_TRACK = /<key>(?:Name|Artist)<\/key>/;
const IS_PLAYLIST = /<key>Playlist (?:ID|Persistent ID)<\/key>/;

const trackSchema = z
  .looseObject({
    Name: z.string().default(""),
    Artist: z.string().default(""),
    "Play Count": z.int().min(0).default(0),
  })
  .transform((track): Listen => {
    if (NOT_MUSIC.some((kind) => track[kind] === true)) return "not_music";
    return { artist: track.Artist, title: track.Name, plays: track["Play Count"] };
  });

/** The library of iTunes or Apple's Music. Each track is parsed alone, since a whole library would take gigabytes. */
export async function* iTunesListens(text: Text): AsyncIterable<Listen[]> {
  let last = "";
  for await (const pieces of split(text, "</dict>")) {
    last = pieces.at(-1) ?? last;
    const innermost = pieces.flatMap((piece) => piece.split("<dict>").slice(1).slice(-1));
    yield innermost.filter((keys) => IS_TRACK.test(keys) && !IS_PLAYLIST.test(keys)).map(listenOf);
  }
  if (!last.includes("</plist>")) throw new UnreadableFile("damaged", "This library is cut off. Export it again.");
}

function listenOf(keys: string): Listen {
  try {
    return trackSchema.parse(parse(`<plist><dict>${keys}</dict></plist>`));
  } catch {
    return "unreadable";
  }
}
