import { toCardinal } from "n2words/en-US";
import type { SceneArtist } from "@/lib/formats/scene-files";
import type { TermKind, Vocabulary } from "@/lib/music/vocabulary";
import type { Chance } from "./chance";

export type Filler = { words: string; value?: string };
type Work = { artist: string; title: string };

const DECADES = ["fifties", "sixties", "seventies", "eighties", "nineties", "noughties"];
const NATIONALITY = /(?:an|ish|ese|ch|ic|i|k|ss)$/;
/** Listeners name the famous, and the broad genres, far more often. */
const COMMON = { fame: 4, artists: 0.5, genres: 0.65, names: 0.55, commonGenres: 70 };
const INVENTED = 0.2;

/** Random words for the slots of a line, from the catalogue and the vocabulary. */
export class Fillers {
  private readonly famous: SceneArtist[];
  private readonly soundtracks: string[];
  private readonly terms = new Map<TermKind, Filler[][]>();
  private readonly commonGenres: Filler[][];
  private readonly nationalities: Filler[];

  constructor(
    private readonly artists: SceneArtist[],
    vocabulary: Vocabulary,
    private readonly chance: Chance,
  ) {
    this.famous = artists.filter(({ fame }) => fame >= COMMON.fame);
    this.soundtracks = artists.flatMap(({ tracks }) => tracks.flatMap(({ knownFrom }) => knownFrom ?? []));
    for (const { kind, name, label = name, aliases } of vocabulary.terms) {
      // A longer alias, such as "make me smile", would not fit the sentence.
      const others = kind === "place" ? [] : aliases.filter((alias) => alias.split(" ").length <= 2);
      const wordings = [label, ...others].map((words) => ({ words, value: name }));
      this.terms.set(kind, [...(this.terms.get(kind) ?? []), wordings]);
    }
    const tags = this.famous.flatMap(({ genres }) => genres);
    const uses = ([genre]: Filler[]): number =>
      tags.filter((tag) => vocabulary.isKindOf(tag, genre?.value ?? "")).length;
    const genres = (this.terms.get("genre") ?? []).map((genre) => ({ genre, uses: uses(genre) }));
    this.commonGenres = genres
      .sort((a, b) => b.uses - a.uses)
      .slice(0, COMMON.commonGenres)
      .map(({ genre }) => genre);
    this.nationalities = vocabulary
      .all("place")
      .flatMap(({ name, aliases }) =>
        aliases.filter((alias) => NATIONALITY.test(alias)).map((alias) => ({ words: capitalised(alias), value: name })),
      );
  }

  /** A song or album with its real artist, or under names that no catalogue knows. */
  work(kind: "track" | "album"): Work {
    const { name, tracks } = this.anyArtist();
    const track = this.chance.pick(tracks);
    const title = (kind === "album" && track.album) || track.title.replace(/ \(.*\)$/, "");
    if (!this.chance.is(INVENTED)) return { artist: name, title };
    return {
      artist: this.inventedArtist(),
      title: this.crossed(title, this.chance.pick(this.anyArtist().tracks).title),
    };
  }

  fill(name: string): Filler {
    const { chance } = this;
    switch (name) {
      case "artist":
        return { words: chance.is(INVENTED) ? this.inventedArtist() : this.artistName() };
      case "track":
      case "album":
        return { words: this.work(name).title };
      case "soundtrack":
        return { words: chance.pick(this.soundtracks) };
      case "nationality":
        return chance.pick(this.nationalities);
      case "era":
      case "decade":
        return { words: this.decade(), value: "in" };
      case "year":
        return { words: String(chance.between(1955, 2030)), value: "in" };
      case "bpm":
        return { words: String(chance.between(60, 190)) };
      case "n":
      case "count": {
        const number = name === "count" && chance.is(0.25) ? chance.pick([15, 20, 25, 30, 50]) : chance.between(2, 12);
        return { words: chance.is(0.4) ? toCardinal(number) : String(number), value: "number" };
      }
      default: {
        const terms =
          name === "genre" && chance.is(COMMON.genres) ? this.commonGenres : this.terms.get(name as TermKind);
        const wordings = chance.pick(terms ?? []);
        return chance.pick(chance.is(COMMON.names) ? wordings.slice(0, 1) : wordings);
      }
    }
  }

  private anyArtist(): SceneArtist {
    return this.chance.pick(this.chance.is(COMMON.artists) ? this.famous : this.artists);
  }

  private artistName(): string {
    const { name, aliases } = this.anyArtist();
    return aliases.length > 0 && this.chance.is(0.2) ? this.chance.pick(aliases) : name;
  }

  private inventedArtist(): string {
    const other = this.chance.is(0.3) ? this.chance.pick(this.anyArtist().tracks).title : this.anyArtist().name;
    return this.crossed(this.anyArtist().name, other);
  }

  /** The start of one name and the last word of another. */
  private crossed(one: string, other: string): string {
    return [...one.split(" ").slice(0, -1), other.replace(/[()]/g, "").split(" ").at(-1)].join(" ");
  }

  private decade(): string {
    const index = this.chance.between(0, 7);
    const year = 1950 + index * 10;
    const short = year < 2000 || this.chance.is(0.3) ? String(year).slice(2) : year;
    return this.chance.pick([
      `${short}s`,
      `${short}s`,
      `${short}s`,
      `${short}'s`,
      `${year}s`,
      DECADES[index] ?? `${year}s`,
    ]);
  }
}

export function capitalised(text: string): string {
  return text.replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase());
}
