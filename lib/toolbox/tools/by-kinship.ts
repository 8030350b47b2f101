import { inputs } from "../inputs";
import { defineTool, foundTracks, searchEach } from "../tool";
import { followKin } from "./follow-kin";
import { artistNamed, songNamed } from "./look-up";

export const similarArtists = defineTool({
  id: "similar-artists",
  description: "Finds artists who sound like a named artist, and their best songs.",
  input: inputs.pick({ likeArtists: true }),
  run: ({ likeArtists }, context) => followKin(likeArtists, context),
});

export const similarTracks = defineTool({
  id: "similar-tracks",
  description: "Finds songs that sound like a named song.",
  input: inputs.pick({ likeSongs: true }),
  run: ({ likeSongs }, context) =>
    searchEach(likeSongs, async (work) => {
      const song = await songNamed(work, context);
      if (!song) return;
      const similar = (await context.source.similarTracks?.(song, context.search)) ?? [];
      context.found(similar.map(({ item, ...link }) => ({ track: item, kin: { seed: song.artist, ...link } })));
      if (similar.length === 0) await followKin([song.artist], context);
    }),
});

export const identify = defineTool({
  id: "identify",
  description: "Says what a song is: its genre, its year and its artist's closest kin.",
  input: inputs.pick({ likeSongs: true }),
  run: ({ likeSongs }, context) =>
    searchEach(likeSongs, async (work) => {
      const song = await songNamed(work, context);
      if (!song) return;
      foundTracks(context, [song]);
      await followKin([song.artist], { ...context, breadth: 0 });
    }),
});

export const bridge = defineTool({
  id: "bridge",
  description: "Finds music halfway between two artists, two genres, or an artist and a genre.",
  input: inputs.pick({ likeArtists: true, genres: true, blends: true }).partial(),
  async run({ likeArtists = [], genres = [], blends = [] }, context) {
    const seeds = await Promise.all(likeArtists.map((name) => artistNamed(name, context)));
    const named = [...genres, ...blends].map((genre) => [context.vocabulary.genreName(genre)]);
    const [near = [], ...far] = [...seeds.flatMap((seed) => (seed ? [seed.genres] : [])), ...named];
    const sound = { ...context.sound, genres: evenly(near), blends: evenly(far.flat()) };
    foundTracks(context, await context.source.byTag?.(sound, context.search));
    await followKin(likeArtists, { ...context, sound, breadth: 1 });
  },
});

function evenly(genres: readonly string[]): Map<string, number> {
  return new Map(genres.map((genre) => [genre, 1]));
}
