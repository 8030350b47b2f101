import { inputs } from "../inputs";
import { defineTool, foundTracks, searchEach } from "../tool";
import { artistNamed, songNamed } from "./look-up";

export const exactSong = defineTool({
  id: "exact-song",
  description: "Finds one named song, and its live takes, remixes and covers.",
  input: inputs.pick({ songs: true }),
  run: ({ songs }, context) =>
    searchEach(songs, async (work) => {
      const song = await songNamed(work, context);
      if (!song) return;
      foundTracks(context, [song]);
      foundTracks(context, await context.source.findTracks?.({ title: work.title, artist: null }, context.search));
    }),
});

export const artistBest = defineTool({
  id: "artist-best",
  description: "Lists the best-known songs by an artist.",
  input: inputs.pick({ artists: true }),
  run: ({ artists }, context) =>
    searchEach(artists, async (name) => {
      const artist = await artistNamed(name, context);
      if (artist) foundTracks(context, await context.source.topTracks?.(artist, context.search));
    }),
});

export const deepCuts = defineTool({
  id: "deep-cuts",
  description: "Digs out an artist's album tracks and B-sides that casual listeners miss.",
  input: inputs.pick({ artists: true }),
  run: ({ artists }, context) =>
    searchEach(artists, async (name) => {
      const artist = await artistNamed(name, context);
      if (artist) foundTracks(context, await context.source.deepCuts?.(artist, context.search));
    }),
});

export const albumTracks = defineTool({
  id: "album-tracks",
  description: "Lists the tracks of a named album.",
  input: inputs.pick({ albums: true }),
  run: ({ albums }, context) =>
    searchEach(albums, async (album) =>
      foundTracks(context, await context.source.albumTracks?.(album, context.search)),
    ),
});

export const soundtrack = defineTool({
  id: "soundtrack",
  description: "Finds the music of a film, series, musical or game.",
  input: inputs.pick({ soundtrack: true }),
  run: async ({ soundtrack: title }, context) =>
    foundTracks(context, await context.source.soundtrack?.(title, context.search)),
});

export const followLeads = defineTool({
  id: "follow-leads",
  description: "Looks up suggested artists and songs, and keeps those that really exist.",
  input: inputs.pick({ leads: true }),
  run: ({ leads }, context) =>
    searchEach(leads.slice(0, context.source.reach), async ({ artist: name, title }) => {
      const song = title === null ? undefined : await songNamed({ title, artist: name }, context);
      if (song) return context.found([{ track: song, lead: true }]);
      const artist = await artistNamed(name, context);
      if (artist) foundTracks(context, await context.source.topTracks?.(artist, context.search));
    }),
});
