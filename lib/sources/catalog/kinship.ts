import type { Artist } from "@/lib/music/artist";
import { append } from "@/lib/music/multimap";
import { clamp, nearness } from "@/lib/music/numbers";
import type { Kindred } from "../source";
import { BestOf } from "./best-of";
import type { GenreIndex } from "./genre-index";
import type { ArtistEntry, CatalogTables } from "./tables";

const WEIGHT = { stated: 0.55, sharedKin: 0.42, genres: 0.26, era: 0.16 };
/** The strength of a link from the artist who names the other, and back. */
const LINK = { named: 0.27, namedBack: 0.22 };
/** Each place further down a kin list weakens the link by this much. */
const FADE_PER_PLACE = 0.04;
/** Having this much in common with the seed's own kin counts in full. */
const FULL_SHARED_KIN = 1.2;
/** Artists this many years apart have no era in common. */
const ERA_YEARS = 25;
/** An artist with no kin of their own borrows the circles of this many starter artists with the same genres. */
const STAND_INS = 6;

/** Less than this is only a distant ancestor in common. */
const LEAST_LIKENESS = 0.03;

const STYLE_IN_COMMON = 0.25;

type Link = { entry: ArtistEntry; strength: number };

/** Who sounds like whom: stated kin, the kin they share, and rarity-weighted genres within an era. */
export class Kinship {
  /** By artist index. Zero is unknown. */
  private readonly years: Uint16Array;
  private readonly curated: number[];
  private readonly links = new Map<ArtistEntry, Link[]>();

  constructor(
    private readonly tables: CatalogTables,
    private readonly genres: GenreIndex,
  ) {
    this.years = Uint16Array.from(tables.artists, ({ artist }) => artist.year ?? 0);
    this.curated = tables.artists.filter((entry) => entry.curated).map((entry) => entry.index);
    for (const entry of tables.artists) {
      for (const [place, name] of entry.kin.entries()) {
        const other = tables.entryNamed(name);
        if (!other || other === entry) continue;
        const fade = Math.max(0.5, 1 - FADE_PER_PLACE * place);
        this.link(entry, other, LINK.named * fade);
        this.link(other, entry, LINK.namedBack * fade);
      }
    }
  }

  closestTo(artist: Artist, limit: number): Kindred<Artist>[] {
    const seed = this.tables.entryOf(artist);
    const likeness = this.genres.likeness(
      seed?.artist.genres.length ? [...seed.artist.genres, ...seed.tags] : artist.genres,
    );
    const direct = new Map((seed && this.links.get(seed))?.map(({ entry, strength }) => [entry, strength]));
    const shared = this.sharedKin(seed?.curated ? direct : new Map([...this.standIns(likeness), ...direct]));
    const year = seed?.artist.year ?? artist.year;

    const stated = new Float32Array(likeness.length);
    for (const [entry, strength] of direct) stated[entry.index] = strength;

    const best = new BestOf<number>(limit);
    for (let index = 0; index < likeness.length; index++) {
      const genres = likeness[index] ?? 0;
      const link = stated[index] ?? 0;
      if (index === seed?.index || (genres < LEAST_LIKENESS && link === 0)) continue;
      const ownYear = this.years[index] ?? 0;
      const era = year === null || ownYear === 0 ? 0.5 : nearness(year, ownYear, ERA_YEARS);
      const score =
        WEIGHT.stated * link +
        WEIGHT.sharedKin * Math.sqrt(clamp((shared[index] ?? 0) / FULL_SHARED_KIN)) +
        WEIGHT.genres * genres +
        // Being contemporaries counts only between artists who have a style in common.
        WEIGHT.era * era * clamp(genres / STYLE_IN_COMMON);
      best.offer(index, score);
    }
    return best.ranked().map(({ item: index, score }) => {
      const entry = this.tables.entry(index);
      return { item: entry.artist, closeness: clamp(score), stated: direct.has(entry) };
    });
  }

  private link(from: ArtistEntry, to: ArtistEntry, strength: number): void {
    const existing = this.links.get(from)?.find(({ entry }) => entry === to);
    if (existing) existing.strength += strength;
    else append(this.links, from, { entry: to, strength });
  }

  /** How much each artist has to do with the members of a circle, by artist index. */
  private sharedKin(circle: Map<ArtistEntry, number>): Float32Array {
    const shared = new Float32Array(this.tables.artists.length);
    for (const [member, closeness] of circle) {
      for (const { entry, strength } of this.links.get(member) ?? [])
        shared[entry.index] = (shared[entry.index] ?? 0) + closeness * strength;
    }
    return shared;
  }

  private standIns(likeness: Float64Array): [ArtistEntry, number][] {
    const best = new BestOf<number>(STAND_INS);
    for (const index of this.curated) best.offer(index, likeness[index] ?? 0);
    return best.ranked().map(({ item, score }) => [this.tables.entry(item), score * LINK.named]);
  }
}
