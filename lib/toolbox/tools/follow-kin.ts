import type { Artist } from "@/lib/music/artist";
import { nearness } from "@/lib/music/numbers";
import { genreScorer } from "@/lib/music/sound";
import type { Kindred } from "@/lib/sources/source";
import { searchEach, type ToolContext } from "../tool";
import { artistNamed } from "./look-up";

/** How much popularity and the wanted genres count beside closeness when choosing whom to follow up. */
const PULL = { popularity: 0.3, genres: 0.3, blends: 0.6 };
const TRACKS_PER_ARTIST = 8;

/** Gathers the tracks of each seed's most promising kin. */
export function followKin(seeds: readonly string[], context: ToolContext): Promise<void> {
  const { source, search, sound, breadth } = context;
  const share = Math.ceil((source.reach * (0.5 + breadth / 2)) / seeds.length);
  return searchEach(seeds, async (name) => {
    const seed = await artistNamed(name, context);
    if (!seed) return;
    const kindred = (await source.similarArtists?.(seed, search)) ?? [];
    await searchEach(mostPromising(kindred, context).slice(0, share), async ({ item, ...link }) => {
      const tracks = ((await source.topTracks?.(item, search)) ?? []).filter(sound.accepts);
      context.found(tracks.slice(0, TRACKS_PER_ARTIST).map((track) => ({ track, kin: { seed: seed.name, ...link } })));
    });
  });
}

function mostPromising(kindred: Kindred<Artist>[], { sound, vocabulary }: ToolContext): Kindred<Artist>[] {
  const genres = genreScorer(vocabulary, sound.genres);
  const blends = genreScorer(vocabulary, sound.blends);
  const promise = ({ item, closeness }: Kindred<Artist>): number =>
    closeness +
    PULL.popularity * nearness(item.popularity ?? 0.5, sound.popularity, 0.4) +
    PULL.genres * genres(item.genres) +
    PULL.blends * blends(item.genres);
  return kindred
    .map((kin) => ({ kin, score: promise(kin) }))
    .sort((a, b) => b.score - a.score)
    .map(({ kin }) => kin);
}
