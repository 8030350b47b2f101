import { z } from "zod";
import type { Anchor, Brief } from "@/lib/contracts/brief";
import type { Plan } from "@/lib/contracts/plan";
import { seedsOf, wished } from "@/lib/memory/brief";
import { yearsSchema } from "@/lib/music/eras";
import { type Work, workSchema } from "@/lib/music/track";

const names = (description: string): z.ZodArray<z.ZodString> => z.array(z.string().min(1)).min(1).describe(description);
const works = (description: string): z.ZodArray<typeof workSchema> => z.array(workSchema).min(1).describe(description);

/** Every field that a tool may ask for. A tool can run when a request fills the ones that it picks. */
export const inputs = z.object({
  artists: names("Artists whose own music is wanted"),
  songs: works("Songs by title, with the artist where known"),
  albums: works("Albums by title, with the artist where known"),
  likeArtists: names("Artists to find the likes of"),
  likeSongs: works("Songs to find the likes of"),
  genres: names("Genres, such as shoegaze"),
  blends: names("Genres to lean towards"),
  moods: names("Moods, such as melancholic"),
  activities: names("Activities, such as running"),
  themes: names("What the songs are about, such as heartbreak"),
  years: z.array(yearsSchema).min(1).describe("Ranges of first-release years"),
  places: names("Countries or regions"),
  languages: names("Languages of the lyrics"),
  soundtrack: z.string().min(1).describe("A film, series, musical or game"),
  leads: z
    .array(z.object({ artist: z.string(), title: z.string().nullable() }))
    .min(1)
    .describe("Suggestions to look up"),
});
export type Inputs = Partial<z.infer<typeof inputs>>;

export function inputsOf(brief: Brief, leads: Plan["discovery"]["leads"]): Inputs {
  const wanted = (type: Anchor["wish"]["type"]): Anchor[] =>
    brief.anchors.filter(({ wish }) => wish.role === "want" && wish.type === type);
  const seeds = seedsOf(brief);
  const all = {
    artists: wanted("artist").map(({ artist }) => artist.name),
    songs: wanted("track").map(workOf),
    albums: wanted("album").map(workOf),
    likeArtists: seeds.map(({ artist }) => artist.name),
    likeSongs: seeds.filter(({ wish }) => wish.type === "track").map(workOf),
    genres: wished(brief, "genre", "want", "like"),
    blends: wished(brief, "genre", "blend"),
    moods: wished(brief, "mood"),
    activities: wished(brief, "activity"),
    themes: wished(brief, "theme", "want", "like"),
    years: brief.constraints.years,
    places: wished(brief, "place"),
    languages: wished(brief, "language"),
    soundtrack: brief.dials.soundtrack ?? "",
    leads,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value.length > 0));
}

function workOf({ wish, artist }: Anchor): Work {
  return { title: wish.value, artist: artist.name };
}
