import { z } from "zod";
import { rowsOf } from "../http/rows";

const name = z.string().min(1);
const tags = rowsOf(z.object({ name, count: z.number().nullish() })).default([]);

const artist = z.object({
  id: z.guid(),
  name,
  country: z.string().nullish(),
  aliases: rowsOf(z.object({ name })).default([]),
  tags,
});
export type MusicBrainzArtist = z.infer<typeof artist>;
export const artistSearchReply = z.object({ artists: rowsOf(artist) });

const release = z.object({
  title: z.string(),
  "release-group": z.object({ "secondary-types": z.array(z.string()).default([]) }).optional(),
});

const recording = z.object({
  id: z.guid(),
  title: name,
  length: z.number().nullish(),
  video: z.boolean().nullish(),
  disambiguation: z.string().nullish(),
  "first-release-date": z.string().nullish(),
  "artist-credit": rowsOf(z.object({ name, artist: z.object({ id: z.guid() }) })),
  releases: rowsOf(release).default([]),
  tags,
});
export type MusicBrainzRecording = z.infer<typeof recording>;
export const recordingSearchReply = z.object({ recordings: rowsOf(recording) });
