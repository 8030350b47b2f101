import { z } from "zod";
import { discovery } from "@/lib/agents/advocates/discovery";
import { genreMood } from "@/lib/agents/advocates/genre-mood";
import type { Dependencies } from "@/lib/agents/dependencies";
import { nameKey } from "@/lib/music/names";
import type { Track } from "@/lib/music/track";
import { Conversation } from "@/testing/conversation";
import { readLines } from "../understanding/public-sets";
import type { Row } from "../understanding/scores";
import { baselinesOver } from "./baselines";
import type { FileArtist, World } from "./world";

type Seed = { artist: FileArtist; neighbours: Set<string> };

const LEAST_NEIGHBOURS = 10;
const similarSchema = z.object({ artist: z.string(), editors: z.array(z.string()), listeners: z.array(z.string()) });

export async function scoreSimilarity(world: World): Promise<Row[]> {
  const seeds = seedsOf(world);
  const n = seeds.length;
  const precisionOf = (picks: string[][]): number =>
    seeds.reduce(
      (hits, { neighbours }, index) =>
        hits + (picks[index] ?? []).filter((name) => neighbours.has(nameKey(name))).length,
      0,
    ) /
    (3 * n);
  const ask = async (request: (name: string) => string, others: Partial<Dependencies> = {}): Promise<Track[][]> => {
    const answers: Track[][] = [];
    for (const { artist } of seeds)
      answers.push((await new Conversation({ ...world.deps, ...others }).say(request(artist.name))).tracks);
    return answers;
  };
  const artistsOf = (answers: Track[][]): string[][] => answers.map((tracks) => tracks.map(({ artist }) => artist));
  const similar = async (others?: Partial<Dependencies>): Promise<number> =>
    precisionOf(artistsOf(await ask((name) => `artists like ${name}`, others)));

  const baselines = baselinesOver([...world.artists.values()]);
  const baseline = (name: keyof typeof baselines): number =>
    precisionOf(seeds.map(({ artist }) => baselines[name](artist)));
  const [whole, toBeat] = [await similar(), baseline("popularGenres")];
  const silent = [genreMood, discovery].map((character) => ({ ...character, weaknessesOf: () => [] }));
  const underground = await ask((name) => `like ${name} but more underground`);
  const isLessKnown = (track: Track, { artist }: Seed): boolean =>
    (world.artists.get(nameKey(track.artist))?.popularity ?? track.popularity ?? 1) < artist.popularity;
  const lessKnown = seeds.flatMap((seed, index) =>
    (underground[index] ?? []).filter((track) => isLessKnown(track, seed)),
  );

  return [
    { measure: "Similarity precision", value: whole, target: "≥ 0.55", n },
    { measure: "  times the popularity-weighted genre baseline", value: whole / toBeat, target: "≥ 1.25", n },
    { measure: "  baseline: most popular", value: baseline("popular"), target: "", n },
    { measure: "  baseline: genre cosine", value: baseline("genres"), target: "", n },
    { measure: "  baseline: genre cosine weighted by popularity", value: toBeat, target: "", n },
    { measure: "  Genre/Mood alone", value: await similar({ advocates: [genreMood] }), target: "", n },
    { measure: "  Discovery alone", value: await similar({ advocates: [discovery] }), target: "", n },
    { measure: "  both, objections off", value: await similar({ advocates: silent }), target: "", n },
    {
      measure: "More underground: picks less popular than the seed",
      value: lessKnown.length / (3 * n),
      target: "≥ 0.95",
      n,
    },
    { measure: "  their similarity precision", value: precisionOf(artistsOf(underground)), target: "", n },
  ];
}

function seedsOf(world: World): Seed[] {
  return readLines(world.testData, "similar", similarSchema).flatMap(({ artist: name, editors, listeners }) => {
    const artist = world.artists.get(nameKey(name));
    const neighbours = new Set([...editors, ...listeners].map(nameKey));
    const inFile = [...neighbours].filter((key) => world.artists.has(key));
    return artist && inFile.length >= LEAST_NEIGHBOURS && world.isScored(name) ? [{ artist, neighbours }] : [];
  });
}
