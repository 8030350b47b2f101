import { readScenes, type SceneArtist } from "@/lib/formats/scene-files";
import { creditedKeys } from "@/lib/music/credits";
import { decadeOf } from "@/lib/music/eras";
import { memoise } from "@/lib/music/memoise";
import { nameKey } from "@/lib/music/names";
import { scatter } from "@/lib/music/numbers";
import { songKey, type Track } from "@/lib/music/track";
import { Conversation } from "@/testing/conversation";
import { DATA_FOLDER, vocabulary } from "@/testing/data";
import { unhurried } from "@/testing/small-catalog";
import type { Row } from "../understanding/scores";
import type { World } from "./world";

type Test = (track: Track) => boolean;
/** Words to say, and what must then hold of every pick. The tests are written apart from the product's own gate. */
type Phrase = { text: string; holds: Test };
type Draw = <T>(items: readonly T[]) => T;

const CONVERSATIONS = 2000;
const COMMON_GENRES = ["rock", "pop", "jazz", "hip hop", "country", "metal", "electronic", "folk", "soul", "punk"];
const MOODS = ["sad", "happy", "dreamy", "dark", "energetic", "mellow", "romantic", "angry"];

// Each conversation tests every track of the catalogue.
const creditedOn = memoise((track: Track) => creditedKeys(track.credits));
const keyOf = memoise(nameKey);

/** Three-turn conversations built from templates: a subject with a limit, a further limit, then "more". */
export async function scoreConversations(world: Pick<World, "deps">): Promise<Row[]> {
  const scenes = readScenes(DATA_FOLDER).filter(({ fame }) => fame >= 3);
  const everything = await starterTracks(world, scenes);
  let [faults, satisfiable, satisfied] = [0, 0, 0];

  for (let number = 0; number < CONVERSATIONS; number++) {
    let draws = 0;
    const draw: Draw = (items) => {
      const item = items[Math.floor(scatter(`${number}/${draws++}/draw`) * items.length)];
      if (item === undefined) throw new RangeError("There is nothing to draw from.");
      return item;
    };
    const artist = draw(scenes);
    const subject = draw(subjects(artist, draw));
    const pool = limits(artist, draw);
    const first = draw(pool);
    const second = draw(pool.filter((limit) => limit !== first));
    const script = [
      { text: `${subject.text}, ${first.text}`, tests: [first.holds] },
      { text: `but ${second.text}`, tests: [first.holds, second.holds] },
      { text: "more", tests: [first.holds, second.holds] },
    ];

    const conversation = new Conversation(world.deps, String(number));
    const onSubject = everything.filter(subject.holds);
    const shown = new Set<string>();
    for (const { text, tests } of script) {
      const allowed = (track: Track): boolean => !shown.has(songKey(track.id)) && tests.every((holds) => holds(track));
      const fitting = onSubject.filter(allowed);
      const { tracks } = await conversation.say(text);
      faults += tracks.filter((track) => !allowed(track) || (subject.isStrict && !subject.holds(track))).length;
      if (new Set(fitting.map((track) => (subject.isStrict ? track.id : track.artistId))).size >= 3) {
        satisfiable++;
        satisfied += Number(tracks.length === 3);
      }
      for (const track of tracks) shown.add(songKey(track.id));
    }
  }
  return [
    {
      measure: "Generated conversations: constraints broken or songs repeated",
      value: faults,
      target: "0",
      n: CONVERSATIONS,
    },
    {
      measure: "  satisfiable requests that get three tracks",
      value: satisfied / satisfiable,
      target: "≥ 0.98",
      n: satisfiable,
    },
  ];
}

function subjects({ name, genres, kin }: SceneArtist, draw: Draw): (Phrase & { isStrict?: boolean })[] {
  const [genre, mood] = [vocabulary.genreName(draw(genres)), draw(MOODS)];
  return [
    { text: `some ${genre} songs`, holds: (track) => isOf(track, genre) },
    { text: `something ${mood}`, holds: (track) => track.moods.includes(mood) },
    { text: `artists like ${name}`, holds: (track) => kin.includes(track.artist) },
    { text: `songs by ${name}`, holds: (track) => isBy(track, name), isStrict: true },
  ];
}

function limits({ kin, genres, tracks }: SceneArtist, draw: Draw): Phrase[] {
  const [rival, genre] = [draw(kin), draw(COMMON_GENRES)];
  const decade = decadeOf(Math.max(1950, draw(tracks).year ?? 1990));
  const isOwnGenre = genres.some((own) => vocabulary.isKindOf(own, genre));
  return [
    { text: `nothing by ${rival}`, holds: (track) => !isBy(track, rival) },
    ...(isOwnGenre ? [] : [{ text: `no ${genre}`, holds: (track: Track) => !isOf(track, genre) }]),
    { text: `only from the ${decade}s`, holds: ({ year }) => year !== null && decadeOf(year) === decade },
    { text: "no vocals", holds: ({ instrumental }) => instrumental === true },
    { text: "no explicit lyrics", holds: ({ explicit, instrumental }) => explicit === false || instrumental === true },
  ];
}

function isBy(track: Track, name: string): boolean {
  return creditedOn(track).has(keyOf(name));
}

function isOf(track: Track, genre: string): boolean {
  return track.genres.some((own) => vocabulary.isKindOf(own, genre));
}

async function starterTracks({ deps: { catalog } }: Pick<World, "deps">, scenes: SceneArtist[]): Promise<Track[]> {
  const context = unhurried();
  const lists = scenes.map(async ({ name }) => {
    const artist = await catalog.source.findArtist?.(name, context);
    return (artist && (await catalog.source.topTracks?.(artist, context))) ?? [];
  });
  return (await Promise.all(lists)).flat().filter(({ version }) => version === "studio");
}
