import type { Artist } from "@/lib/music/artist";
import { clamp, nearness } from "@/lib/music/numbers";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Kindred } from "../source";
import { BestOf } from "./best-of";
import { GenreIndex } from "./genre-index";
import type { Act, Shelf } from "./shelf";

const WEIGHT = { named: 0.3, namedBack: 0.18, sharedKin: 0.3, genres: 0.5 };
/** Each place further down a kin list weakens the link by this much. */
const FADE_PER_PLACE = 0.04;
/** Having this much in common with the seed's own kin counts in full. */
const FULL_SHARED_KIN = 1.2;
/** Artists this many years apart keep only the floor of their genres' likeness. */
const ERA = { range: 35, floor: 0.55 };
/** An artist with no kin of their own borrows the circles of this many starter artists with the same genres. */
const STAND_INS = 6;

/** Less than this is only a distant ancestor in common. */
const LEAST_LIKENESS = 0.03;

type Link = { act: Act; strength: number };

/** Who sounds like whom: stated kin, the kin they share, and rarity-weighted genres within an era. */
export class Kinship {
  private readonly genres: GenreIndex;
  private readonly links = new Map<Act, Link[]>();

  constructor(
    private readonly shelf: Shelf,
    vocabulary: Vocabulary,
  ) {
    this.genres = new GenreIndex(shelf.acts, vocabulary);
    for (const act of shelf.acts) {
      for (const [place, name] of act.kin.entries()) {
        const other = shelf.actNamed(name);
        if (!other || other === act) continue;
        const fade = Math.max(0.5, 1 - FADE_PER_PLACE * place);
        this.link(act, other, WEIGHT.named * fade);
        this.link(other, act, WEIGHT.namedBack * fade);
      }
    }
  }

  closestTo(artist: Artist, limit: number): Kindred<Artist>[] {
    const seed = this.shelf.actOf(artist);
    const likeness = this.genres.likeness(seed?.artist.genres.length ? seed.artist.genres : artist.genres);
    const direct = new Map((seed && this.links.get(seed))?.map(({ act, strength }) => [act, strength]));
    const shared = this.sharedKin(seed?.curated ? direct : new Map([...this.standIns(likeness), ...direct]));
    const year = seed?.artist.year ?? artist.year;

    const best = new BestOf<Act>(limit);
    for (const act of this.shelf.acts) {
      const genres = likeness[act.index] ?? 0;
      if (act === seed || (genres < LEAST_LIKENESS && !direct.has(act))) continue;
      const era = year === null || act.artist.year === null ? 0.6 : nearness(year, act.artist.year, ERA.range);
      const score =
        (direct.get(act) ?? 0) +
        WEIGHT.sharedKin * clamp((shared.get(act) ?? 0) / FULL_SHARED_KIN) +
        WEIGHT.genres * genres * (ERA.floor + (1 - ERA.floor) * era);
      best.offer(act, score);
    }
    return best
      .ranked()
      .map(({ item, score }) => ({ item: item.artist, closeness: clamp(score), stated: direct.has(item) }));
  }

  private link(from: Act, to: Act, strength: number): void {
    const links = this.links.get(from) ?? [];
    const existing = links.find(({ act }) => act === to);
    if (existing) existing.strength += strength;
    else links.push({ act: to, strength });
    this.links.set(from, links);
  }

  private sharedKin(circle: Map<Act, number>): Map<Act, number> {
    const shared = new Map<Act, number>();
    for (const [member, closeness] of circle) {
      for (const { act, strength } of this.links.get(member) ?? [])
        shared.set(act, (shared.get(act) ?? 0) + closeness * strength);
    }
    return shared;
  }

  private standIns(likeness: Float32Array): [Act, number][] {
    const best = new BestOf<Act>(STAND_INS);
    for (const act of this.shelf.acts) if (act.curated) best.offer(act, likeness[act.index] ?? 0);
    return best.ranked().map(({ item, score }) => [item, score * WEIGHT.named]);
  }
}
