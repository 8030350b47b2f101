import { type ZodType, z } from "zod";
import { type Listen, timedListen } from "./listen";

const name = z.string().nullish();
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

const spotifyExtended = z
  .object({ master_metadata_album_artist_name: name, master_metadata_track_name: name, ms_played: amount })
  .transform((entry) =>
    spotifyListen(entry.master_metadata_album_artist_name, entry.master_metadata_track_name, entry.ms_played),
  );

const spotifyAccount = z
  .object({ artistName: name, trackName: name, msPlayed: amount })
  .transform((entry) => spotifyListen(entry.artistName, entry.trackName, entry.msPlayed));

const listenBrainz = z
  .object({ track_metadata: z.object({ artist_name: z.string(), track_name: z.string() }) })
  .transform(({ track_metadata: track }) => ({ artist: track.artist_name, title: track.track_name, plays: 1 }));

const lastFm = z
  .object({
    artist: z.object({ name, "#text": name }),
    name: z.string(),
    playcount: amount.pipe(z.number().int()).default(1),
    "@attr": z.object({ nowplaying: z.unknown().optional() }).optional(),
  })
  .transform(({ artist, name: title, playcount, "@attr": marks }): Listen => {
    return marks?.nowplaying ? "skip" : { artist: artist.name ?? artist["#text"] ?? "", title, plays: playcount };
  });

/** Each service's entry, by a key that only it has. */
const ENTRIES: [key: string, schema: ZodType<Listen>][] = [
  ["ms_played", spotifyExtended],
  ["msPlayed", spotifyAccount],
  ["track_metadata", listenBrainz],
  ["artist", lastFm],
];

/** The keys under which Last.fm's and ListenBrainz's pages hold their entries. */
const WRAPPERS = ["recenttracks", "lovedtracks", "toptracks", "track", "payload", "listens"];
const DEEPEST_ENTRY = 5;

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
function spotifyListen(artist: string | null | undefined, title: string | null | undefined, ms: number): Listen {
  return artist && title && title !== "Unknown Track" ? timedListen(artist, title, ms) : "not_music";
}
