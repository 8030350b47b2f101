import { makeTrack, type Track } from "@/lib/music/track";
import { isImitator } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { readTags } from "../tags";
import type { LastfmTrack, ReplyTo } from "./replies";

/** Last.fm has a page for whatever anyone once scrobbled, typos and inventions included. */
const FEWEST_LISTENERS = 25;
const PLACEHOLDER = /^(?:\[.*\]|<unknown>|unknown artist|various artists)$/i;

/** A row with no count passes: lists without counts are of well-known things. */
export function isReal(artist: string, listeners: number | undefined): boolean {
  return !PLACEHOLDER.test(artist) && !isImitator(artist) && (listeners ?? FEWEST_LISTENERS) >= FEWEST_LISTENERS;
}

export function trackOf(row: LastfmTrack, known: Partial<Track> = {}): Track {
  return makeTrack(row.artist, row.name, {
    durationMs: row.duration ? row.duration * 1000 : null,
    sources: [{ name: "lastfm", id: null, url: row.url ?? null }],
    ...known,
  });
}

export function tracksOf(rows: readonly LastfmTrack[] = [], known: Partial<Track> = {}): Track[] {
  return rows.filter((row) => isReal(row.artist, row.listeners)).map((row) => trackOf(row, known));
}

/** Its album is left out: it is whichever was scrobbled most, often a live one or a compilation. */
export function trackOfInfo(row: ReplyTo["track.getInfo"]["track"], vocabulary: Vocabulary): Track | undefined {
  return tracksOf([row], { ...readTags(row.toptags.tag, vocabulary), durationMs: row.duration || null })[0];
}
