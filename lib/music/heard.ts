import { leadingName } from "./credits";
import { songKey, type Track, trackId } from "./track";
import { parseTitle } from "./versions";

const BACKING = /(?<=\S) (?:band|trio|quartet|quintet|sextet|orchestra|group|experience)$/i;
const SUBTITLE = /\([^()]*\)|\[[^[\]]*\]|\s[-–—]\s.*/g;
/** Parts, movements and numbered works are told apart by just what would be dropped. */
const NUMBERED = /\b(?:part|pt|no|op|vol|bwv|act)\b\.? ?(?:\d|(?:[ivx]+|one|two|three)\b)|[(-] ?[ivx]+[.)]/i;

/**
 * A song's key without its subtitle or its artist's band, on which services disagree: "Rocket Man (I Think It's Going
 * To Be A Long Long Time)", "Tom Petty and the Heartbreakers". Too loose for an id, but right for "heard already".
 */
export function looseSongKey({ artist, title }: Pick<Track, "artist" | "title">): string {
  const { song } = parseTitle(title);
  const bare = NUMBERED.test(song) ? song : song.replace(SUBTITLE, " ").trim() || song;
  return trackId(leadingName(artist).replace(BACKING, ""), bare);
}

/** Whether a track is one of these songs, given by their plain or their loose keys. */
export function isAmong(songs: ReadonlySet<string>, track: Track): boolean {
  return songs.size > 0 && (songs.has(songKey(track.id)) || songs.has(looseSongKey(track)));
}
