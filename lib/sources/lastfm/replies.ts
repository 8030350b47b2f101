import { type ZodType, z } from "zod";
import { rowsOf } from "../http/rows";

/** A string or a number, depending on the method and the year. */
const count = z.coerce.number().optional().catch(undefined);
const name = z.string().min(1);
const page = z
  .url({ protocol: /^https?$/ })
  .optional()
  .catch(undefined);

/** `{key: rows}`, where the rows can be a list, a lone object or absent, and the whole can be a blank string. */
function listAt<Key extends string, Row>(key: Key, row: ZodType<Row>): ZodType<Record<Key, Row[]>> {
  const listed = (holder: unknown): unknown => {
    const rows = z.looseObject({}).safeParse(holder).data?.[key];
    return { [key]: typeof rows === "object" && rows !== null ? [rows].flat() : [] };
  };
  return z.preprocess(listed, z.record(z.literal(key), rowsOf(row)));
}

/** A reply's one field. It may be blank, but without it the reply is not Last.fm's. */
function replyOf<Field extends string, Value>(field: Field, value: ZodType<Value>): ZodType<Record<Field, Value>> {
  return z
    .looseObject({})
    .refine((reply) => field in reply, `The reply has no ${field}`)
    .transform((reply): unknown => ({ [field]: reply[field] }))
    .pipe(z.record(z.literal(field), value));
}

const tags = listAt("tag", z.object({ name: z.coerce.string(), count }));
const artistRow = z.object({ name, match: count, playcount: count });

const trackRow = z.object({
  name,
  url: page,
  /** A plain string in searches. */
  artist: z.union([name, z.object({ name }).transform((artist) => artist.name)]),
  /** Seconds, but milliseconds in track.getInfo. */
  duration: count,
  listeners: count,
  playcount: count,
  match: count,
});
export type LastfmTrack = z.infer<typeof trackRow>;

const artists = listAt("artist", artistRow);
const tracks = listAt("track", trackRow);

export const errorReply = z.object({ error: z.coerce.number() });

export const REPLIES = {
  "artist.getInfo": replyOf("artist", artistRow.extend({ stats: z.object({ listeners: count }), tags })),
  "artist.getSimilar": replyOf("similarartists", artists),
  "artist.getTopTracks": replyOf("toptracks", tracks),
  "track.getInfo": replyOf("track", trackRow.extend({ toptags: tags })),
  "track.getSimilar": replyOf("similartracks", tracks),
  "track.getTopTags": replyOf("toptags", tags),
  "track.search": replyOf("results", z.object({ trackmatches: tracks })),
  "tag.getTopTracks": replyOf("tracks", tracks),
  "album.getInfo": replyOf("album", z.object({ name, tracks, tags })),
  "album.search": replyOf("results", z.object({ albummatches: listAt("album", z.object({ name, artist: name })) })),
  "user.getTopArtists": replyOf("topartists", artists),
  "user.getTopTracks": replyOf("toptracks", tracks),
};
export type Method = keyof typeof REPLIES;
export type ReplyTo = { [M in Method]: z.infer<(typeof REPLIES)[M]> };
