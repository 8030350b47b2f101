import { distance } from "fastest-levenshtein";
import type { Artist } from "@/lib/music/artist";
import { nameKey, sameName } from "@/lib/music/names";
import type { Track } from "@/lib/music/track";
import { isImitator } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { chartOf, deepCutsIn, isFoundByName, recordingsOf } from "../matching";
import type { MusicSource, SearchContext } from "../source";
import { albumSearches, wordsFor } from "./albums";
import type { DeezerClient } from "./client";
import { artistOf, hitsOf, trackOf } from "./convert";
import { withDetails } from "./details";
import { tracksBySound } from "./playlists";
import type { DeezerArtist } from "./replies";

const REACH = 4;
const SEEDS_PER_TURN = 2;
/** Deezer orders related artists but gives no score. */
const CLOSENESS = { first: 0.9, step: 0.02 };
/** One wrong letter is forgiven in a name this long, for an artist with this many fans. */
const TYPO = { letters: 7, fans: 5000 };

export function deezerSource(client: DeezerClient, vocabulary: Vocabulary): MusicSource {
  /** The artist with Deezer's id, which one from another source lacks. */
  async function identified(artist: Artist, context: SearchContext): Promise<{ id: string; artist: Artist } | null> {
    if (artist.sourceIds.deezer) return { id: artist.sourceIds.deezer, artist };
    if (!isFoundByName(artist)) return null;
    const row = bestKnown(await client.searchArtists(artist.name, context, "search"), artist.name);
    if (!row) return null;
    return { id: String(row.id), artist: { ...artist, popularity: artist.popularity ?? artistOf(row).popularity } };
  }

  async function topTracks(artist: Artist, context: SearchContext): Promise<Track[]> {
    const known = await identified(artist, context);
    const rows = known ? await client.top(known.id, context, "search") : [];
    return chartOf(
      known?.artist ?? artist,
      rows.map((row) => trackOf(row)),
    );
  }

  return {
    name: "deezer",
    reach: REACH,
    ...albumSearches(client, vocabulary),
    async findArtist(name, context) {
      const rows = await client.searchArtists(name, context, "name");
      const row = bestKnown(rows, name) ?? rows.find((other) => isMisspelt(name, other));
      return row ? artistOf(row) : null;
    },
    findTracks: async (work, context) =>
      recordingsOf(work, hitsOf(await client.searchTracks(wordsFor(work), context, "name"))),
    async similarArtists(artist, context) {
      if (!client.withinRation(context, "seeds", artist.id, SEEDS_PER_TURN)) return [];
      const known = await identified(artist, context);
      const rows = known ? await client.related(known.id, context, "search") : [];
      return rows
        .filter(({ name }) => !isImitator(name) && !sameName(name, artist.name))
        .map((row, place) => ({
          item: artistOf(row),
          closeness: CLOSENESS.first - CLOSENESS.step * place,
          stated: true,
        }));
    },
    topTracks,
    deepCuts: async (artist, context) => deepCutsIn(await topTracks(artist, context)),
    byTag: (query, context) => tracksBySound(client, query, context),
    details: (tracks, context, lacking) => withDetails(client, tracks, context, lacking),
  };
}

/** Tributes and namesakes come back too, and in no useful order. */
function bestKnown(rows: DeezerArtist[], name: string): DeezerArtist | undefined {
  return rows.filter((row) => sameName(row.name, name)).sort((a, b) => (b.nb_fan ?? 0) - (a.nb_fan ?? 0))[0];
}

function isMisspelt(name: string, { name: own, nb_fan = 0 }: DeezerArtist): boolean {
  return nameKey(name).length >= TYPO.letters && nb_fan >= TYPO.fans && distance(nameKey(name), nameKey(own)) === 1;
}
