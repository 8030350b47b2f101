import type { Anchor } from "@/lib/contracts/brief";
import type { Track } from "@/lib/music/track";
import { nameOfWork, wantedTerms } from "@/lib/query/kinds";
import { foundTracks, searchEach, type Tool, type ToolContext } from "../tool";

export const exactSong: Tool = {
  id: "exact-song",
  description: "Finds one named song, and its live takes, remixes and covers.",
  needs: ["songs"],
  isEssential: true,
  isLookUp: true,
  run: forEach("track", async (anchor, context) => {
    foundTracks(context, anchor.tracks);
    return context.source.findTracks?.({ ...nameOfWork(anchor), artist: null }, context.search);
  }),
};

export const artistBest: Tool = {
  id: "artist-best",
  description: "Lists the best-known songs by an artist.",
  needs: ["artists"],
  isEssential: true,
  run: forEach("artist", async ({ artist }, { source, search }) => source.topTracks?.(artist, search)),
};

export const deepCuts: Tool = {
  id: "deep-cuts",
  description: "Digs out an artist's album tracks and B-sides that casual listeners miss.",
  needs: ["artists"],
  run: forEach("artist", async ({ artist }, { source, search }) => source.deepCuts?.(artist, search)),
};

export const albumTracks: Tool = {
  id: "album-tracks",
  description: "Lists the tracks of a named album.",
  needs: ["albums"],
  isEssential: true,
  isLookUp: true,
  run: forEach("album", async (anchor, { source, search }) => source.albumTracks?.(nameOfWork(anchor), search)),
};

export const soundtrack: Tool = {
  id: "soundtrack",
  description: "Finds the music of a film, series, musical or game.",
  needs: ["soundtrack"],
  isEssential: true,
  run: (context) =>
    searchEach(wantedTerms(context, "soundtrack"), async (title) =>
      foundTracks(context, await context.source.soundtrack?.(title, context.search)),
    ),
};

export const followLeads: Tool = {
  id: "follow-leads",
  description: "Looks up suggested artists and songs, and keeps those that really exist.",
  needs: ["leads"],
  isEssential: true,
  isLookUp: true,
  run: (context) =>
    searchEach(context.leads.slice(0, context.source.reach), async ({ artist: name, title }) => {
      const { source, search } = context;
      const [song] = (title !== null && (await source.findTracks?.({ title, artist: name }, search))) || [];
      if (song) return context.found([{ track: song, lead: true }]);
      const artist = await source.findArtist?.(name, search);
      if (artist) foundTracks(context, await source.topTracks?.(artist, search));
    }),
};

function forEach(
  field: string,
  find: (anchor: Anchor, context: ToolContext) => Promise<Track[] | undefined>,
): Tool["run"] {
  return (context) =>
    searchEach(
      context.anchors.filter(({ criterion }) => criterion.field === field && criterion.op === "is"),
      async (anchor) => foundTracks(context, await find(anchor, context)),
    );
}
