import type { Media, MediaQuery } from "@/lib/contracts/media";
import { parseTitle } from "@/lib/music/versions";
import { isFoundByName, recordingsOf } from "../matching";
import type { SearchContext } from "../source";
import type { DeezerClient } from "./client";
import { hitsOf, pageOf } from "./convert";
import type { DeezerTrack } from "./replies";

export type MediaFinder = {
  lookUp(song: MediaQuery, context: SearchContext): Promise<Media>;
  /** A fresh address of 30 seconds of audio, good for a quarter of an hour. */
  preview(song: MediaQuery, context: SearchContext): Promise<string | null>;
};

export function deezerMedia(client: DeezerClient): MediaFinder {
  /** Only the same artist's same version will do: no audio is better than a tribute's, or a live take for the record. */
  async function find(song: MediaQuery, context: SearchContext): Promise<DeezerTrack | undefined> {
    const { song: title, version } = parseTitle(song.title);
    const rows = await client.searchTracks(
      `${song.artist} ${version === "studio" ? title : song.title}`,
      context,
      "media",
    );
    const editions = hitsOf(rows)
      .filter(
        (hit) => hit.version === version && isFoundByName({ id: hit.artistId }) && recordingsOf(song, [hit]).length > 0,
      )
      .flatMap((hit) => rows.find(({ id }) => String(id) === hit.sources[0]?.id) ?? []);
    return editions.find(({ preview }) => preview) ?? editions[0];
  }

  return {
    async lookUp(song, context) {
      const row = await find(song, context);
      return { art: row?.album?.cover_big ?? null, preview: row?.preview ?? false, link: row ? pageOf(row) : null };
    },
    async preview(song, context) {
      const row = await find(song, context);
      return row?.preview ? client.preview(row.id, context) : null;
    },
  };
}
