import { stringify } from "csv-stringify/sync";
import type { PlaylistFormat } from "@/lib/contracts/playlist";
import { searchLinks } from "@/lib/music/links";
import { oneLine } from "@/lib/music/prose";
import { recordingIdOf, type Track } from "@/lib/music/track";

export type PlaylistTrack = Pick<Track, "title" | "artist" | "album" | "year" | "durationMs" | "sources">;
export type PlaylistFile = { body: string; contentType: string; extension: string };

type Writer = { mediaType: string; extension: string; write: (title: string, tracks: PlaylistTrack[]) => string };

const WRITERS: Record<PlaylistFormat, Writer> = {
  csv: { mediaType: "text/csv", extension: "csv", write: (_, tracks) => csv(tracks) },
  m3u: { mediaType: "audio/x-mpegurl", extension: "m3u", write: m3u },
  jspf: { mediaType: "application/json", extension: "jspf", write: jspf },
  listenbrainz: { mediaType: "application/json", extension: "jspf", write: forListenBrainz },
  txt: { mediaType: "text/plain", extension: "txt", write: (_, tracks) => lines(tracks.map(label)) },
};

export const PLAYLIST_MEDIA_TYPES = [...new Set(Object.values(WRITERS).map(({ mediaType }) => mediaType))];

export function writePlaylist(format: PlaylistFormat, title: string, tracks: readonly PlaylistTrack[]): PlaylistFile {
  const { mediaType, extension, write } = WRITERS[format];
  const plain = tracks.map((track) => ({
    ...track,
    title: oneLine(track.title),
    artist: oneLine(track.artist),
    album: track.album && oneLine(track.album),
  }));
  return { body: write(oneLine(title), plain), contentType: `${mediaType}; charset=utf-8`, extension };
}

/** Transfer services find their columns by these names. Without the BOM, Excel misreads accents. */
function csv(tracks: PlaylistTrack[]): string {
  const rows = tracks.map(({ title, artist, album, year }) => [title, artist, album, year]);
  return stringify([["Title", "Artist", "Album", "Year"], ...rows], {
    bom: true,
    escape_formulas: true,
    // A spreadsheet that splits at semicolons would start a new cell there, and perhaps a formula.
    quoted_match: ";",
    record_delimiter: "windows",
  });
}

function m3u(title: string, tracks: PlaylistTrack[]): string {
  const entries = tracks.flatMap((track) => {
    const seconds = track.durationMs === null ? -1 : Math.round(track.durationMs / 1000);
    return [`#EXTINF:${seconds},${label(track)}`, locationOf(track)];
  });
  return lines(["#EXTM3U", `#PLAYLIST:${title}`, ...entries]);
}

/** ListenBrainz refuses a whole playlist for one track with no recording. Its description names those left out. */
function forListenBrainz(title: string, tracks: PlaylistTrack[]): string {
  const unknown = tracks.filter((track) => !recordingIdOf(track)).map(label);
  const annotation = unknown.length > 0 ? `Not found in MusicBrainz, so left out: ${unknown.join("; ")}` : undefined;
  return jspf(title, tracks.filter(recordingIdOf), annotation);
}

function jspf(title: string, tracks: PlaylistTrack[], annotation?: string): string {
  const track = tracks.map((one) => ({
    title: one.title,
    creator: one.artist,
    album: one.album ?? undefined,
    duration: one.durationMs === null ? undefined : Math.round(one.durationMs),
    location: [locationOf(one)],
    identifier: identifiersOf(one),
  }));
  const extension = { "https://musicbrainz.org/doc/jspf#playlist": { public: false } };
  const json = JSON.stringify({ playlist: { title, creator: "BeatDebate", annotation, extension, track } }, null, 2);
  return lines([json.replaceAll("<", "\\u003c")]);
}

function identifiersOf(track: PlaylistTrack): string[] | undefined {
  const id = recordingIdOf(track);
  return id ? [`https://musicbrainz.org/recording/${id}`] : undefined;
}

/** The track's page at a source, or else a search for it. */
function locationOf(track: PlaylistTrack): string {
  const addresses = [...track.sources, ...searchLinks(track)].map(({ url }) => url ?? "");
  return addresses.find((url) => /^https?:\/\/[^\s\p{Cc}]+$/u.test(url)) ?? "";
}

function label({ artist, title }: PlaylistTrack): string {
  return `${artist} - ${title}`;
}

function lines(all: string[]): string {
  return all.map((line) => `${line}\n`).join("");
}
