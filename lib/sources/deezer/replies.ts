import { type ZodType, z } from "zod";
import { rowsOf } from "../http/rows";

const address = z
  .url({ protocol: /^https?$/ })
  .nullish()
  .catch(null);
const named = z.object({ id: z.number(), name: z.string().min(1) });

function listOf<T>(row: ZodType<T>): ZodType<{ data: T[] }> {
  return z.object({ data: rowsOf(row) });
}

export const errorReply = z.object({ error: z.object({ code: z.number().optional() }) });

export const artistReply = named.extend({ nb_fan: z.number().optional() });
export type DeezerArtist = z.infer<typeof artistReply>;

/** Dates are left out: they belong to the edition, and can be decades late. */
export const trackReply = z.object({
  id: z.number(),
  title: z.string().min(1),
  duration: z.number().optional(),
  /** Only on a track asked for by id, and 0 when unknown. */
  bpm: z.number().nullish(),
  rank: z.number().optional(),
  explicit_lyrics: z.boolean().optional(),
  explicit_content_lyrics: z.number().optional(),
  /** Only whether there is one, since its address dies long before the cached reply. */
  preview: z.coerce.boolean().default(false),
  artist: named,
  contributors: rowsOf(named).optional(),
  album: z.object({ title: z.string(), cover_big: address }).optional(),
});
export type DeezerTrack = z.infer<typeof trackReply>;

export const previewReply = z.object({ preview: address });

const albumRow = z.object({ id: z.number(), title: z.string().min(1), artist: named });
export type DeezerAlbumRow = z.infer<typeof albumRow>;

export const albumReply = albumRow.extend({
  genres: listOf(z.object({ name: z.string() })).optional(),
  tracks: listOf(trackReply),
});
export type DeezerAlbum = z.infer<typeof albumReply>;

const playlistRow = z.object({ id: z.number(), title: z.string(), nb_tracks: z.number() });
export type DeezerPlaylist = z.infer<typeof playlistRow>;

export const artistsReply = listOf(artistReply);
export const tracksReply = listOf(trackReply);
export const albumsReply = listOf(albumRow);
export const playlistsReply = listOf(playlistRow);
