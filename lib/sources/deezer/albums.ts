import { creditedKeys } from "@/lib/music/credits";
import { nameKey } from "@/lib/music/names";
import type { Track, Work } from "@/lib/music/track";
import { isImitator, isLaterEdition } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { distinct, isGenuine, sameTitle } from "../matching";
import type { Capabilities, SearchContext } from "../source";
import { readTags } from "../tags";
import type { DeezerClient } from "./client";
import { trackOf } from "./convert";
import type { DeezerAlbumRow } from "./replies";

const SOUNDTRACK = /\b(?:soundtrack|score|motion picture|cast recording|original (?:\w+ )?cast|music from|ost)\b/i;

export function albumSearches(
  client: DeezerClient,
  vocabulary: Vocabulary,
): Pick<Capabilities, "albumTracks" | "soundtrack"> {
  async function tracksOfFirst(
    words: string,
    fits: (album: DeezerAlbumRow) => boolean,
    context: SearchContext,
  ): Promise<Track[]> {
    const hits = (await client.searchAlbums(words, context, "name")).filter(
      (hit) => fits(hit) && !isImitator(`${hit.artist.name} ${hit.title}`),
    );
    const hit = hits.find(({ title }) => !isLaterEdition(title)) ?? hits[0];
    const album = hit && (await client.album(hit.id, context, "name"));
    if (!album) return [];
    // Deezer pairs its genres: "Rap/Hip Hop", "Soul & Funk".
    const tags = album.genres?.data.flatMap(({ name }) => name.split(/\/| & /).map((part) => ({ name: part }))) ?? [];
    const { genres } = readTags(tags, vocabulary);
    return distinct(album.tracks.data.map((row) => trackOf(row, { album: album.title, genres })).filter(isGenuine));
  }

  return {
    albumTracks: (work, context) => tracksOfFirst(wordsFor(work), (album) => isAlbum(album, work), context),
    async soundtrack(title, context) {
      const fits = (album: DeezerAlbumRow): boolean =>
        SOUNDTRACK.test(album.title) && nameKey(album.title).includes(nameKey(title));
      const tracks = await tracksOfFirst(`${title} soundtrack`, fits, context);
      return tracks.map((track) => ({ ...track, knownFrom: title }));
    },
  };
}

export function wordsFor({ artist, title }: Work): string {
  return artist ? `${artist} ${title}` : title;
}

function isAlbum(album: DeezerAlbumRow, { artist, title }: Work): boolean {
  return sameTitle(album.title, title) && (artist === null || creditedKeys([album.artist.name]).has(nameKey(artist)));
}
