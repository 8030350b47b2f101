import { leadingName } from "./credits";
import { songKey, type Track, trackId } from "./track";
import { parseTitle } from "./versions";

/** Ends a key that is only a second way to know a song. */
const LOOSE = ":loose";
const BACKING = /(?<=\S) (?:band|trio|quartet|quintet|sextet|orchestra|group|experience)$/i;
const SUBTITLE = /\([^()]*\)|\[[^[\]]*\]|\s[-–—]\s.*/g;
/** Parts, movements and numbered works are told apart by just what would be dropped. */
const NUMBERED = /\b(?:part|pt|no|op|vol|bwv|act)\b\.? ?(?:\d|(?:[ivx]+|one|two|three)\b)|[(-] ?[ivx]+[.)]/i;

/**
 * A song's key without its subtitle or its artist's band, on which services disagree: "Rocket Man (I Think It's Going
 * To Be A Long Long Time)", "Tom Petty and the Heartbreakers". Too loose for an id, but right for "heard already".
 */
function looseSongKey({ artist, title }: Pick<Track, "artist" | "title">): string {
  const { song } = parseTitle(title);
  const bare = NUMBERED.test(song) ? song : song.replace(SUBTITLE, " ").trim() || song;
  return trackId(leadingName(artist).replace(BACKING, ""), bare);
}

/** The keys that a history keeps for a song: its own, and its loose one where that differs. */
export function heardKeys(track: Track): string[] {
  const [own, loose] = [songKey(track.id), looseSongKey(track)];
  return own === loose ? [own] : [own, loose + LOOSE];
}

export function countSongs(keys: readonly string[]): number {
  return keys.filter((key) => songKey(key) === key).length;
}

/** Whether a track is one of these songs, given by their song keys or their `heardKeys`. */
export function isAmong(songs: ReadonlySet<string>, track: Track): boolean {
  if (songs.size === 0) return false;
  const loose = looseSongKey(track);
  return songs.has(songKey(track.id)) || songs.has(loose) || songs.has(loose + LOOSE);
}
