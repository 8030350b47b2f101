import type { Anchor } from "@/lib/contracts/brief";
import type { Artist } from "@/lib/music/artist";
import { makeTrack, type Track } from "@/lib/music/track";
import type { Cost, Kindred } from "@/lib/sources/source";
import { searchEach, type ToolContext } from "../tool";

const TRACKS_PER_ARTIST = 5;
const ARTIST_FACTS: readonly (keyof Track)[] = ["genres", "popularity"];
const BLANK = makeTrack("", "");

/** Gathers the best tracks of each seed's most promising kin. */
export function followKin(
  seeds: Anchor[],
  context: ToolContext,
  sound = context.soundOf(context.criteria),
): Promise<void> {
  const { source, search, breadth } = context;
  const artists = [...new Map(seeds.map(({ artist }) => [artist.id, artist])).values()];
  const share = Math.ceil((source.reach * (0.5 + breadth / 2)) / artists.length);
  const ofArtist = sound.costs.filter(({ facts }) => facts.every((fact) => ARTIST_FACTS.includes(fact)));
  const drawback = ({ item: { genres, popularity }, closeness }: Kindred<Artist>): number =>
    costOf({ ...BLANK, genres, popularity }, ofArtist) - closeness;

  return searchEach(artists, async (seed) => {
    const queue = leastFirst((await source.similarArtists?.(seed, search)) ?? [], drawback);
    let open = share;
    // Where following an artist up costs no call, one whose tracks all break a limit gives way to the next.
    do {
      await searchEach(queue.splice(0, open), async ({ item, ...link }) => {
        const accepted = ((await source.topTracks?.(item, search)) ?? []).filter(sound.accepts);
        const tracks = leastFirst(accepted, (track) => costOf(track, sound.costs)).slice(0, TRACKS_PER_ARTIST);
        context.found(tracks.map((track) => ({ track, kin: { seed: seed.name, ...link } })));
        if (tracks.length > 0) open--;
      });
    } while (source.name === "catalog" && open > 0 && queue.length > 0);
  });
}

/** Finite, since an artist's genres rule none of their tracks out. */
function costOf(track: Track, costs: Cost[]): number {
  return Math.min(
    Number.MAX_SAFE_INTEGER / 2 ** 20,
    costs.reduce((sum, cost) => sum + cost.of(cost.measures.map(({ match }) => match(track))), 0),
  );
}

function leastFirst<T>(items: T[], measure: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, amount: measure(item) }))
    .sort((a, b) => a.amount - b.amount)
    .map(({ item }) => item);
}
