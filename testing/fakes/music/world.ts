import { createHash } from "node:crypto";
import { nameKey, sameName } from "@/lib/music/names";
import { scatter } from "@/lib/music/numbers";
import { ACTS, type ActSpec, TITLE_WORDS } from "./acts";

export type Act = Omit<ActSpec, "songs"> & { id: number; mbid: string; songs: Song[] };
export type Song = { id: number; mbid: string; title: string; act: Act; place: number };

/** Enough for an act to have deep cuts. */
const SONGS_PER_ACT = 16;
const GENERATED = { kin: 8, byTag: 6 };
/** The one user that the services know, besides one who hides their listening and one with no statistics yet. */
export const USERS = { known: "lantern_fan", hidden: "shy_listener", fresh: "newcomer" };

/** The music that all the fakes serve, so that they agree with each other as the real services do. */
export class World {
  readonly acts: Act[] = [];

  /** With `anyName`, an artist, song or tag that is asked for and not there is made up. */
  constructor(readonly anyName = false) {
    for (const spec of ACTS) this.add(spec);
  }

  get songs(): Song[] {
    return this.acts.flatMap((act) => act.songs);
  }

  /** Best known first. */
  actsNamed(name: string): Act[] {
    const acts = this.acts.filter((act) => sameName(act.name, name));
    return acts.length === 0 && this.anyName && name.trim() ? [this.invent(name, `scene of ${name}`)] : acts;
  }

  songNamed(artist: string, title: string): Song | undefined {
    const [act] = this.actsNamed(artist);
    const song = act?.songs.find((own) => sameName(own.title, title));
    return song ?? (act && this.anyName ? addSong(act, title) : undefined);
  }

  /** By "title" or "artist title". Made-up hits cover every way of cutting the words in two. */
  search(words: string): Song[] {
    const key = nameKey(words);
    const hits = this.songs.filter(
      ({ act, title }) => key === nameKey(title) || key === nameKey(`${act.name} ${title}`),
    );
    if (hits.length > 0 || !this.anyName) return hits;
    const parts = words.split(" ");
    return parts
      .slice(1)
      .flatMap((_, cut) => this.songNamed(parts.slice(0, cut + 1).join(" "), parts.slice(cut + 1).join(" ")) ?? []);
  }

  kinOf(act: Act): Act[] {
    return this.scene(act.tags[0] ?? "", GENERATED.kin).filter((other) => other !== act);
  }

  tagged(tag: string): Song[] {
    const acts =
      tag === "instrumental" ? this.acts.filter(({ voice }) => voice === null) : this.scene(tag, GENERATED.byTag);
    return acts.flatMap((act) => act.songs.slice(0, 3)).sort((a, b) => a.place - b.place);
  }

  private scene(tag: string, size: number): Act[] {
    const members = (): Act[] => this.acts.filter(({ tags }) => tags.some((own) => sameName(own, tag)));
    if (this.anyName && members().length < 2) {
      for (let index = 0; index < size; index++) this.invent(`${phrase(tag, index)} Band ${this.acts.length}`, tag);
    }
    return members();
  }

  private invent(name: string, tag: string): Act {
    const luck = (aspect: string): number => scatter(aspect + name);
    return this.add({
      name,
      tags: [tag],
      fans: Math.round(10 ** (3 + 3 * luck("fans"))),
      year: 1965 + Math.floor(60 * luck("year")),
      album: phrase(`album ${name}`, 0),
      songs: [],
      voice: luck("voice") < 0.2 ? null : luck("voice") < 0.6 ? "female" : "male",
    });
  }

  private add({ songs, ...spec }: ActSpec): Act {
    const id = this.acts.length + 1;
    const act: Act = { ...spec, id, mbid: mbidOf(`act ${id}`), songs: [] };
    for (let place = 0; place < SONGS_PER_ACT; place++) addSong(act, songs[place] ?? phrase(spec.album, place));
    this.acts.push(act);
    return act;
  }
}

/** As listeners tag it, junk included. */
export function tagsOf({ tags, voice }: Act): { name: string; count: number }[] {
  const names = [...tags, voice ? `${voice} vocalists` : "instrumental", "seen live", "albums i own"];
  return [...names.map((name, index) => ({ name, count: 100 - 10 * index })), { name: "polka", count: 1 }];
}

/** Plays fall with a song's place. */
export function playsOf({ act, place }: Song): number {
  return Math.round(act.fans / (2 + place));
}

function addSong(act: Act, title: string): Song {
  const place = act.songs.length;
  const id = act.id * 1000 + place;
  const song = { id, mbid: mbidOf(`song ${id}`), title, act, place };
  act.songs.push(song);
  return song;
}

function phrase(seed: string, index: number): string {
  const { first, second } = TITLE_WORDS;
  const start = Math.floor(scatter(seed) * first.length * second.length) + index;
  return `${first[start % first.length]} ${second[start % second.length]}`;
}

function mbidOf(text: string): string {
  return createHash("sha1")
    .update(text)
    .digest("hex")
    .replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
}
