import { memoise } from "@/lib/music/memoise";
import { nameKey } from "@/lib/music/names";
import { parseTitle } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { type Act, file, Shelf } from "./shelf";
import { Field, type Labels } from "./track-table";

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

  addAct(fields: Omit<Act, "index" | "rows" | "tags">, aliases: readonly string[] = []): Act {
    const act = { ...fields, index: this.shelf.acts.length, rows: [], tags: [] };
    this.shelf.acts.push(act);
    for (const name of [act.artist.name, ...aliases]) file(this.shelf.actsByName, nameKey(name), act);
    return act;
  }

  addTrack(act: Act, track: { song: string; title: string; album: string | null }, labels: Partial<Labels>): number {
    const album = track.album === null ? null : this.album(track.album);
    const row = this.shelf.tracks.add(nameKey(track.song), track.title, album?.title ?? null, this.share(labels));
    this.shelf.tracks.set(row, Field.artist, act.index);
    act.rows.push(row);
    if (album) file(this.shelf.actsByAlbum, album.key, act);
    if (labels.knownFrom) file(this.shelf.rowsBySoundtrack, nameKey(labels.knownFrom), row);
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
