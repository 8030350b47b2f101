import type { Artist } from "@/lib/music/artist";
import { memoise } from "@/lib/music/memoise";
import { nameKey } from "@/lib/music/names";
import { parseTitle } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { appendOnce } from "./multimap";
import { type Act, Shelf } from "./shelf";
import { Field, type Labels } from "./track-table";

/** Shared by every act that lacks a list. Lists are replaced, never added to. */
const NONE: string[] = [];

const PLAIN_LABELS: Labels = {
  version: "studio",
  curated: false,
  guests: [],
  genres: [],
  moods: [],
  themes: [],
  knownFrom: null,
  voice: null,
  language: null,
};

/** Puts acts and tracks on a shelf, sharing what repeats. Dropped once the catalogue is built. */
export class Stocking {
  readonly shelf = new Shelf();
  private readonly genreName = memoise((tag: string) => this.vocabulary.genreName(tag));
  private readonly album = memoise((title: string) => ({ title, key: albumKey(title) }));
  private readonly sharedLabels = new Map<string, Labels>();

  constructor(readonly vocabulary: Vocabulary) {}

  genreNames(tags: readonly string[]): string[] {
    return [...new Set(tags.map(this.genreName))];
  }

  addAct(artist: Artist, known: Partial<Act> = {}, aliases: readonly string[] = []): Act {
    const { curated = false, voice = null, language = null, instruments = NONE, kin = NONE } = known;
    const index = this.shelf.acts.length;
    const act: Act = { index, artist, curated, voice, language, instruments, kin, tags: NONE, rows: [] };
    this.shelf.acts.push(act);
    for (const key of [artist.id, ...aliases.map(nameKey)]) appendOnce(this.shelf.actsByName, key, act);
    return act;
  }

  addTrack(act: Act, track: { key: string; title: string; album: string | null }, labels: Partial<Labels>): number {
    const album = track.album === null ? null : this.album(track.album);
    const row = this.shelf.tracks.add(track.key, track.title, album?.title ?? null, this.share(labels));
    this.shelf.tracks.set(row, Field.artist, act.index);
    act.rows.push(row);
    if (album) appendOnce(this.shelf.actsByAlbum, album.key, act);
    if (labels.knownFrom) appendOnce(this.shelf.rowsBySoundtrack, nameKey(labels.knownFrom), row);
    return row;
  }

  share(labels: Partial<Labels>): Labels {
    if (Object.keys(labels).length === 0) return PLAIN_LABELS;
    const complete = { ...PLAIN_LABELS, ...labels };
    const key = Object.values(complete).join("|");
    const shared = this.sharedLabels.get(key) ?? complete;
    this.sharedLabels.set(key, shared);
    return shared;
  }
}

/** "Abbey Road (Remastered)" is Abbey Road. */
export function albumKey(title: string): string {
  return nameKey(parseTitle(title).song);
}
