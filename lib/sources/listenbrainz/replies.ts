import { z } from "zod";
import { rowsOf } from "../http/rows";

const name = z.string().min(1);
/** Ids go into paths, so nothing else passes for one. */
const mbid = z.guid();
const text = z.string().nullish();
const number = z.number().nullish();

const recordingRow = z.object({
  recording_mbid: mbid,
  recording_name: name,
  artist_credit_name: name,
  release_name: text,
});
export type RecordingRow = z.infer<typeof recordingRow>;
export const recordingRowsReply = rowsOf(recordingRow);
export const similarRecordingsReply = rowsOf(recordingRow.extend({ score: z.number() }));

/** An unknown id has a row too, with no names. A merged one answers under its new id. */
const namedRow = z.object({
  original_recording_mbid: mbid,
  recording_mbid: mbid.nullish(),
  recording_name: text,
  artist_credit_name: text,
  release_name: text,
  length: number,
  artists: rowsOf(z.object({ artist_credit_name: name, artist_mbid: mbid })).default([]),
});
export type NamedRow = z.infer<typeof namedRow>;
export const namesReply = rowsOf(namedRow);

export const tagRadioReply = rowsOf(z.object({ recording_mbid: mbid }));
export const artistRadioReply = z.record(
  mbid,
  rowsOf(z.object({ recording_mbid: mbid, similar_artist_name: name, total_listen_count: number })),
);
export const popularityReply = rowsOf(z.object({ artist_mbid: mbid, total_user_count: number }));

const tags = rowsOf(z.object({ tag: z.string(), count: number })).default([]);
const metadata = z.object({
  recording: z.object({
    name: text,
    length: number,
    first_release_date: text,
    rels: rowsOf(z.object({ type: z.string() })).default([]),
  }),
  artist: z.object({ name, artists: rowsOf(z.object({ name, artist_mbid: mbid, area: text })).default([]) }),
  release: z.object({ name: text, year: number }).nullish(),
  tag: z.object({ recording: tags, release_group: tags, artist: tags }).nullish(),
});
export type Metadata = z.infer<typeof metadata>;
export const metadataReply = z.record(mbid, metadata.nullable().catch(null));

/** No body means that the statistics have not been computed yet. */
export const userArtistsReply = z
  .object({ payload: z.object({ artists: rowsOf(z.object({ artist_name: name, listen_count: z.number() })) }) })
  .default({ payload: { artists: [] } });
export const userRecordingsReply = z
  .object({
    payload: z.object({
      recordings: rowsOf(z.object({ artist_name: name, track_name: name, listen_count: z.number() })),
    }),
  })
  .default({ payload: { recordings: [] } });
