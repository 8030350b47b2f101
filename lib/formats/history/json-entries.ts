import { type ZodType, z } from "zod";
import { type Listen, timedListen } from "./listen";
import { youTubeEntrySchema } from "./youtube-listens";

const name = z.string().nullish();
type Name = z.infer<typeof name>;
/** Some tools write every number as text. */
const amount = z
  .union([
    z.number(),
    z
      .string()
      .regex(/^\d{1,15}$/)
      .transform(Number),
  ])
  .pipe(z.number().min(0));

/** A play counts without it. */
const time = z
  .union([z.string(), z.number().transform(String)])
  .optional()
  .catch(undefined);

const spotifyExtended = z
  .object({ master_metadata_album_artist_name: name, master_metadata_track_name: name, ms_played: amount, ts: time })
  .transform((entry) =>
    spotifyListen(entry.master_metadata_album_artist_name, entry.master_metadata_track_name, entry.ms_played, entry.ts),
  );

const spotifyAccount = z
  .object({ artistName: name, trackName: name, msPlayed: amount, endTime: time })
  .transform((entry) => spotifyListen(entry.artistName, entry.trackName, entry.msPlayed, entry.endTime));

/** A saved song counts as one play, like a row of a playlist. */
const spotifyLibrary = z
  .object({ artist: z.string(), track: z.string() })
  .transform(({ artist, track }): Listen => ({ artist, title: track, plays: 1 }));

const appleLibrary = z
  .object({ Artist: z.string(), Title: z.string(), "Track Play Count": amount.pipe(z.number().int()) })
  .transform((entry): Listen => ({ artist: entry.Artist, title: entry.Title, plays: entry["Track Play Count"] }));

const listenBrainzTrack = z.object({
  artist_name: z.string(),
  track_name: z.string(),
  additional_info: z
    .object({ artist_names: z.array(z.string()) })
    .optional()
    .catch(undefined),
  mbid_mapping: z
    .object({ artists: z.array(z.object({ artist_credit_name: z.string() })) })
    .optional()
    .catch(undefined),
});

const listenBrainz = z
  .object({ track_metadata: listenBrainzTrack, listened_at: time })
  .transform(({ track_metadata: track, listened_at }) =>
    timedListen({ artist: firstArtist(track), title: track.track_name, playedAt: listened_at }, null),
  );

const lastFm = z
  .object({
    artist: z.object({ name, "#text": name }).transform((artist) => artist.name ?? artist["#text"] ?? ""),
    name: z.string(),
    playcount: amount.pipe(z.number().int()).optional(),
    date: z.object({ uts: time }).optional().catch(undefined),
    "@attr": z.object({ nowplaying: z.unknown().optional() }).optional(),
  })
  .transform(({ artist, name: title, playcount, date, "@attr": attributes }): Listen => {
    if (attributes?.nowplaying) return "skip";
    return { artist, title, plays: playcount ?? 1, playedAt: date?.uts };
  });

/** Each service's entry, by a key that only it has. */
const ENTRIES: [key: string, schema: ZodType<Listen>][] = [
  ["ms_played", spotifyExtended],
  ["msPlayed", spotifyAccount],
  ["track_metadata", listenBrainz],
  ["Track Play Count", appleLibrary],
  ["header", youTubeEntrySchema],
  ["artist", z.union([lastFm, spotifyLibrary])],
];

/** The keys under which Last.fm's and ListenBrainz's pages and Spotify's library hold their entries. */
const WRAPPERS = ["recenttracks", "lovedtracks", "toptracks", "track", "tracks", "payload", "listens"];
const DEEPEST_ENTRY = 5;

/** Whether a path from the top of a file passes through nothing but lists and wrappers. */
export function leadsToEntries(path: readonly { key: string | number | undefined }[]): boolean {
  return path.length <= DEEPEST_ENTRY && path.every(({ key }) => typeof key !== "string" || WRAPPERS.includes(key));
}

/** The listens in an entry, a page of entries or a list of either. */
export function listensIn(value: unknown, depth = 0): Listen[] {
  if (!(value instanceof Object) || depth > DEEPEST_ENTRY) return ["unreadable"];
  if (Array.isArray(value)) return value.flatMap((item) => listensIn(item, depth + 1));
  const schema = ENTRIES.find(([key]) => key in value)?.[1];
  if (schema) return [schema.safeParse(value).data ?? "unreadable"];
  const wrapped = Object.entries(value).find(([key]) => WRAPPERS.includes(key));
  return listensIn(wrapped?.[1], depth + 1);
}

/** Podcasts and audiobooks name no track, and Spotify calls a local file's "Unknown Track". */
function spotifyListen(artist: Name, title: Name, ms: number, playedAt: string | undefined): Listen {
  return artist && title && title !== "Unknown Track" ? timedListen({ artist, title, playedAt }, ms) : "not_music";
}

/** A listen's artist can be several names joined by commas, which only the lists beside it tell apart. */
function firstArtist({ artist_name, additional_info, mbid_mapping }: z.infer<typeof listenBrainzTrack>): string {
  const [first, second] =
    additional_info?.artist_names ?? mbid_mapping?.artists.map((one) => one.artist_credit_name) ?? [];
  return first && second && artist_name.startsWith(first) ? first : artist_name;
}
