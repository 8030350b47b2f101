import fc from "fast-check";
import type { Action } from "@/lib/contracts/action";
import type { TurnRequest } from "@/lib/contracts/api";
import type { Rating } from "@/lib/contracts/query";
import type { Track } from "@/lib/music/track";
import type { Conversation } from "./conversation";
import type { Wish } from "./oracle";
import { ARTISTS, COUNTRIES, GENRES, SONGS } from "./patchy-catalog";

export type Said = Wish & { group?: number };

/** What the listener does, with the wishes that they mean by it. */
export type Move = { request: TurnRequest; said: Said[]; mayLiftBans?: boolean } | { rate: Track; rating: Rating };

/** Null when what it would press is not on the screen. */
export type Step = (conversation: Conversation) => Move | null;

type Phrase = [text: string, wish: Wish];

const is = (field: string, value: Wish["value"]): Wish => ({ field, op: "is", value });
const not = (field: string, value: Wish["value"]): Wish => ({ field, op: "not", value });
const decade = (from: number): Wish["value"] => ({ from, to: from + 9 });
const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

const SUBJECTS: Phrase[] = [
  ...GENRES.map((genre): Phrase => [`some ${genre}`, is("genre", genre)]),
  ["happy songs", is("mood", "happy")],
  ["sad songs", is("mood", "sad")],
  ["songs about rain", is("theme", "rain")],
  ["music for running", is("activity", "running")],
  ["music for sleep", is("activity", "sleep")],
];

/** No two of one kind are said in one message. */
const LIMITS: Phrase[] = [
  ["from the 70s", is("era", decade(1970))],
  ["from the 90s", is("era", decade(1990))],
  ["nothing from the 80s", not("era", decade(1980))],
  ["under 2 minutes", is("length", { from: 0, to: 120 })],
  ["over 5 minutes", is("length", { from: 300, to: 86_400 })],
  ["at 170 bpm", is("tempo", { from: 165, to: 175 })],
  ["under 110 bpm", is("tempo", { from: 0, to: 110 })],
  ...Object.keys(COUNTRIES).map((name): Phrase => [`from ${capitalised(name)}`, is("place", name)]),
  ["nothing from Japan", not("place", "japan")],
  ["sung in French", is("language", "french")],
  ["with female vocals", is("voice", "female")],
  ["no male vocals", not("voice", "male")],
  ["no vocals", not("voice", "vocal")],
  ["nothing explicit", not("quality", "explicit")],
  ["with piano", is("instrument", "piano")],
];

const BANS: Phrase[] = [
  ...GENRES.map((genre): Phrase => [`no ${genre}`, not("genre", genre)]),
  ["nothing sad", not("mood", "sad")],
  ["nothing about love", not("theme", "love")],
];

const FOLLOW_UPS = ["more", "slower", "faster", "older", "more obscure", "more like the second one", "surprise me"];

const subject = fc.constantFrom(...SUBJECTS);
const limit = fc.constantFrom(...LIMITS);
const limits = fc.uniqueArray(limit, { maxLength: 2, selector: ([, { field }]) => field });
const genre = fc.constantFrom(...GENRES);
const artist = fc.constantFrom(...ARTISTS);
const place = fc.nat(40);

const at = <T>(list: T[], index: number): T | undefined => list[index % list.length];
const always =
  (move: Move): Step =>
  () =>
    move;
const press = (action: Action, said: Said[] = []): Move => ({ request: { action }, said });
const lifting = (action: Action): Move => ({ request: { action }, said: [], mayLiftBans: true });
const say = (phrases: Phrase[], count?: number): Move => ({
  request: { text: phrases.map(([text]) => text).join(", "), count },
  said: phrases.map(([, wish]) => wish),
});
const add = (said: Said[], forever = false): Move =>
  press({ type: "edit", edits: said.map((wish) => ({ type: "add", ...wish, forever })) }, said);

function onScreen<T>(list: (conversation: Conversation) => T[], move: (item: T) => Move): fc.Arbitrary<Step> {
  return place.map((index) => (conversation) => {
    const item = at(list(conversation), index);
    return item === undefined ? null : move(item);
  });
}

const turnsOf = ({ results }: Conversation) => results.map(({ turn }) => turn);
const shown = (conversation: Conversation) => turnsOf(conversation).flatMap(({ tracks }) => tracks);
const latest = (conversation: Conversation) =>
  turnsOf(conversation).findLast(({ tracks }) => tracks.length > 0)?.tracks ?? [];
const credited = (conversation: Conversation) => shown(conversation).flatMap(({ credits }) => credits);
const chips = (conversation: Conversation) => turnsOf(conversation).at(-1)?.chips ?? [];
const shifts = (conversation: Conversation) =>
  chips(conversation).flatMap(({ id, shifts }) => shifts.map(({ direction }) => ({ target: id, direction })));
const choices = (conversation: Conversation) => turnsOf(conversation).at(-1)?.choices ?? [];

const opening = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(subject, limits, fc.constantFrom(undefined, 8))
      .map(([first, rest, count]) => always(say([first, ...rest], count))),
  },
  fc
    .tuple(artist, limits)
    .map(([name, rest]) => always(say([[`songs like ${name}`, { ...is("artist", name), op: "near" }], ...rest]))),
  fc
    .tuple(artist, limits)
    .map(([name, rest]) => always({ ...say([[`songs by ${name}`, is("artist", name)], ...rest]), mayLiftBans: true })),
  fc.shuffledSubarray(GENRES, { minLength: 2, maxLength: 2 }).map(([one = "", other = ""]) =>
    always({
      request: { text: `70s ${one} or 90s ${other}` },
      said: [
        ...[is("era", decade(1970)), is("genre", one)].map((wish) => ({ ...wish, group: 0 })),
        ...[is("era", decade(1990)), is("genre", other)].map((wish) => ({ ...wish, group: 1 })),
      ],
    }),
  ),
);

const text = fc.oneof(
  opening,
  limit.map((phrase) => always(say([phrase]))),
  fc.constantFrom(...BANS).map((phrase) => always(say([phrase]))),
  fc.constantFrom(...FOLLOW_UPS).map((text) => always({ request: { text }, said: [] })),
);

const ban = fc.oneof(
  onScreen(credited, (name) => say([[`no ${name}`, not("artist", name)]])),
  onScreen(credited, (name) => say([[`never play ${name} again`, not("artist", name)]])),
  onScreen(credited, (name) => add([not("artist", name)], true)),
  onScreen(shown, ({ title, artist }) => add([not("track", { title, artist })])),
  genre.map((name) => always(add([not("genre", name)], true))),
);

const recipe = fc.oneof(
  genre.map((name) =>
    press({ type: "recipe", prompt: "genre-in-era", values: { genre: name, era: "1970s" } }, [
      is("genre", name),
      is("era", decade(1970)),
    ]),
  ),
  genre.map((name) =>
    press({ type: "recipe", prompt: "genre-from-place", values: { genre: name, place: "France" } }, [
      is("genre", name),
      is("place", "france"),
    ]),
  ),
  artist.map((name) => press({ type: "recipe", prompt: "artist-but-mood", values: { artist: name, mood: "sad" } })),
  artist.map((name) => lifting({ type: "recipe", prompt: "best-of", values: { artist: name } })),
  fc
    .constantFrom(...SONGS)
    .map(({ title }) => press({ type: "recipe", prompt: "songs-like", values: { track: title } })),
);

const button = fc.oneof(
  fc
    .constantFrom<Action>(
      { type: "more" },
      { type: "new-for-me" },
      { type: "dial", obscurity: 0.1 },
      { type: "dial", obscurity: 0.9 },
      { type: "adjust", axis: "energy", direction: "more" },
      { type: "adjust", axis: "valence", direction: "less" },
    )
    .map((action) => always(press(action))),
  limit.map(([, wish]) => always(add([wish]))),
  fc.constant(always(add([is("unchecked", "in 3/4")]))),
  recipe.map(always),
  onScreen(shown, ({ id }) => press({ type: "more-like", trackId: id })),
  onScreen(chips, ({ id }) => lifting({ type: "remove-chip", chipId: id })),
  onScreen(shifts, (shift) => lifting({ type: "edit", edits: [{ type: "shift", ...shift }] })),
  onScreen(choices, ({ action }) => lifting(action)),
  fc.constantFrom<Rating>("like", "dislike").chain((rating) => onScreen(shown, (rate) => ({ rate, rating }))),
);

const step = fc.oneof(
  { weight: 5, arbitrary: text },
  { weight: 6, arbitrary: button },
  { weight: 2, arbitrary: ban },
  onScreen(latest, ({ id }) => press({ type: "swap", trackId: id })),
  onScreen(shown, ({ id }) => press({ type: "swap", trackId: id })),
  fc.constant(always({ request: { action: { type: "fill" }, count: 6 }, said: [] })),
  fc.constant(always(lifting({ type: "undo" }))),
);

export const conversations: fc.Arbitrary<Step[]> = fc
  .tuple(opening, fc.array(step, { maxLength: 9, size: "max" }))
  .map(([first, rest]) => [first, ...rest]);
