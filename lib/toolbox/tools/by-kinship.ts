import type { Anchor } from "@/lib/contracts/brief";
import { seedsOf } from "@/lib/query/kinds";
import { foundTracks, searchEach, type Tool, type ToolContext } from "../tool";
import { followKin } from "./follow-kin";

export const similarArtists: Tool = {
  id: "similar-artists",
  description: "Finds artists who sound like a named artist, and their best songs.",
  needs: ["likeArtists"],
  isEssential: true,
  run: (context) => followKin(seedsOf(context), context),
};

export const similarTracks: Tool = {
  id: "similar-tracks",
  description: "Finds songs that sound like a named song.",
  needs: ["likeSongs"],
  run: (context) =>
    searchEach(songsOf(context), async (seed) => {
      const [song] = seed.tracks;
      const similar = (song && (await context.source.similarTracks?.(song, context.search))) ?? [];
      context.found(similar.map(({ item, ...link }) => ({ track: item, kin: { seed: seed.artist.name, ...link } })));
      if (similar.length === 0) await followKin([seed], context);
    }),
};

export const identify: Tool = {
  id: "identify",
  description: "Says what a song is: its genre, its year and its artist's closest kin.",
  needs: ["likeSongs"],
  isLookUp: true,
  run: (context) =>
    searchEach(songsOf(context), async (seed) => {
      foundTracks(context, seed.tracks);
      await followKin([seed], { ...context, breadth: 0 });
    }),
};

export const bridge: Tool = {
  id: "bridge",
  description: "Finds music halfway between two artists, two genres, or an artist and a genre.",
  takes: ["likeArtists", "genres", "blends"],
  async run(context) {
    foundTracks(context, await context.source.byTag?.(context.soundOf(context.criteria), context.search));
    await followKin(seedsOf(context), { ...context, breadth: 1 });
  },
};

function songsOf(context: ToolContext): Anchor[] {
  return seedsOf(context).filter(({ criterion }) => criterion.field === "track");
}
