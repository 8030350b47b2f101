import type { Artist } from "@/lib/music/artist";
import { memoise } from "@/lib/music/memoise";
import { appendOnce } from "@/lib/music/multimap";
import { nameKey } from "@/lib/music/names";
import { parseTitle } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { type ArtistEntry, CatalogTables } from "./tables";
import { Column, type Labels } from "./track-table";

/** Shared by every artist that lacks a list. Lists are replaced, never added to. */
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

/** Puts artists and tracks in the tables, sharing what repeats. Dropped once the catalogue is built. */
export class TableBuilder {
  readonly tables = new CatalogTables();
  private readonly genreName = memoise((tag: string) => this.vocabulary.genreName(tag));
  private readonly album = memoise((title: string) => ({ title, key: albumKey(title) }));
  private readonly sharedLabels = new Map<string, Labels>();

  constructor(readonly vocabulary: Vocabulary) {}

  genreNames(tags: readonly string[]): string[] {
    return [...new Set(tags.map(this.genreName))];
  }

  addArtist(artist: Artist, known: Partial<ArtistEntry> = {}, aliases: readonly string[] = []): ArtistEntry {
    const { curated = false, voice = null, language = null, instruments = NONE, kin = NONE } = known;
    const index = this.tables.artists.length;
    const entry: ArtistEntry = { index, artist, curated, voice, language, instruments, kin, tags: NONE, rows: [] };
    this.tables.artists.push(entry);
    for (const key of [artist.id, ...aliases.map(nameKey)]) appendOnce(this.tables.artistsByName, key, entry);
    return entry;
  }

  addTrack(
    entry: ArtistEntry,
    track: { key: string; title: string; album: string | null },
    labels: Partial<Labels>,
  ): number {
    const album = track.album === null ? null : this.album(track.album);
    const row = this.tables.tracks.add(track.key, track.title, album?.title ?? null, this.share(labels));
    this.tables.tracks.set(row, Column.artist, entry.index);
    entry.rows.push(row);
    if (album) appendOnce(this.tables.artistsByAlbum, album.key, entry);
    if (labels.knownFrom) appendOnce(this.tables.rowsBySoundtrack, nameKey(labels.knownFrom), row);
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
