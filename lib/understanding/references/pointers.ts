import type { Memory } from "@/lib/contracts/memory";
import type { Reference, Stance } from "@/lib/contracts/understanding";
import { type LiveMemory, latestAnswer, recentTracks } from "@/lib/memory/memory";
import type { Track } from "@/lib/music/track";
import type { Phrase } from "../encoder/decode";
import type { PhraseRole, ValueOf } from "../encoder/labels";
import type { Knowledge } from "../knowledge";
import { numbersIn } from "../linking/numbers";
import { isRuledOut } from "../roles";
import { gap } from "../tokens";
import { findDescribed } from "./described";

/** `earlier` are the tracks that the message has pointed at so far, the latest pointer's last. */
type Aim = { phrase: Phrase; answer: Track[]; earlier: Track[][]; memory: LiveMemory; knowledge: Knowledge };

const TARGETS: Record<ValueOf<"song">, (aim: Aim) => (Track | undefined)[]> = {
  first: ({ answer }) => [answer[0]],
  second: ({ answer }) => [answer[1]],
  third: ({ answer }) => [answer[2]],
  nth: ({ answer, phrase }) => placesIn(phrase.text).map((place) => answer[place - 1]),
  middle: ({ answer }) => [answer[Math.floor((answer.length - 1) / 2)]],
  last: ({ memory, answer }) => [playedSince(answer, memory) ?? answer.at(-1)],
  "second-last": ({ answer }) => [answer.at(-2)],
  "first-two": ({ answer, phrase }) => answer.slice(0, Math.max(2, ...placesIn(phrase.text))),
  "last-two": ({ answer, phrase }) => answer.slice(-Math.max(2, ...placesIn(phrase.text))),
  oldest: ({ answer }) => [ranked(answer, "year").at(0)],
  newest: ({ answer }) => [ranked(answer, "year").at(-1)],
  calmest: ({ answer }) => [ranked(answer, "energy").at(0)],
  liveliest: ({ answer }) => [ranked(answer, "energy").at(-1)],
  that: ({ memory, earlier }) => earlier.at(-1) ?? [inFocus(memory)],
  playing: ({ memory }) => [inPlayer(memory)],
  all: ({ answer, earlier }) => (earlier.length > 0 ? earlier.flat() : answer),
  rest: ({ answer, earlier }) => answer.filter((track) => !earlier.flat().includes(track)),
  described: ({ phrase, knowledge }) => [findDescribed(phrase.text, knowledge)],
  "very-first": ({ memory }) => memory.firstAnswer,
};
const STANCES: Partial<Record<PhraseRole, Stance>> = {
  like: "similar",
  more: "similar",
  partner: "similar",
  praise: "praise",
  ask: "ask",
  keep: "keep",
  swap: "swap",
  remove: "remove",
  move: "move",
};

export function isPointer({ kind }: Phrase): boolean {
  return kind === "song" || kind === "performer";
}

/** What each pointer points at, and what the listener wants done with it. */
export function resolvePointers(phrases: readonly Phrase[], knowledge: Knowledge): Reference[] {
  const { memory } = knowledge;
  const answers = phrases.filter(({ kind }) => kind === "answer");
  const pointers = phrases.filter(isPointer);
  // "The second one from your first answer" counts within that answer, and an answer alone stands for all of it.
  const within = new Map(answers.map((answer) => [nearest(answer, pointers) ?? answer, answer]));
  const earlier: Track[][] = [];
  return phrases.flatMap((phrase): Reference[] => {
    if (!isPointer(phrase) && !within.has(phrase)) return [];
    const named = within.get(phrase);
    const answer = named ? answerAt(named, memory) : latestAnswer(memory);
    const aim = { phrase, answer, earlier, memory: named ? { ...memory, lastPlayed: null } : memory, knowledge };
    const point = named === phrase ? "all" : pointOf(phrase);
    const tracks = [...new Set(TARGETS[point](named ? { ...aim, earlier: [] } : aim))].filter(
      (track) => track !== undefined,
    );
    earlier.push(tracks);
    if (phrase.role === "mention") return [];
    const stance = stanceOf(phrase);
    return [
      {
        text: phrase.text,
        span: phrase.span,
        trackIds: tracks.map(({ id }) => id),
        stance,
        ...(point === "all" && { plural: true }),
        ...(phrase.kind === "performer" && stance === "similar" && point !== "all" && { person: true }),
        ...(phrase.role === "block" && { forever: true }),
      },
    ];
  });
}

/** A digit or a list of places is exact, whatever the encoder made of it. */
function pointOf({ text, value }: Phrase): ValueOf<"song"> {
  const isPlace = ["first", "second", "third"].includes(value ?? "");
  const isList = placesIn(text).length > 1 && /,|&| and /.test(text);
  return isList || (isPlace && /\d/.test(text)) ? "nth" : (value as ValueOf<"song">);
}

/** "One" is a number in "number one", and a noun in "the second one". */
function placesIn(text: string): number[] {
  const others = numbersIn(text.replace(/(?<!(?:number|track|song) )\bones?\b(?! and|,)/gi, ""));
  return others.length > 0 ? others : numbersIn(text);
}

function stanceOf(phrase: Phrase): Stance {
  const isArtist = phrase.kind === "performer";
  if (isRuledOut(phrase) || (isArtist && phrase.role === "remove")) return isArtist ? "avoid-artist" : "dislike";
  return STANCES[phrase.role] ?? (isArtist ? "same-artist" : "similar");
}

function nearest(answer: Phrase, pointers: Phrase[]): Phrase | undefined {
  const [pointer] = pointers.toSorted((a, b) => gap(a.span, answer.span) - gap(b.span, answer.span));
  return pointer && gap(pointer.span, answer.span) <= " you gave me in your ".length ? pointer : undefined;
}

function answerAt({ value, text }: Phrase, { firstAnswer, answers }: Memory): Track[] {
  if (value === "first") return firstAnswer;
  return (value === "previous" ? (answers.at(-2) ?? answers.at(-1)) : answers.at(-(numbersIn(text)[0] ?? 2))) ?? [];
}

/** The track that is playing, else the one last played, rated or referred to, else the latest answer's first. */
export function inFocus(memory: LiveMemory): Track | undefined {
  return memory.playing ?? remembered(memory, memory.focus) ?? latestAnswer(memory)[0];
}

/** A paused track is still "the one that's playing", however many answers have come since. */
function inPlayer(memory: LiveMemory): Track | undefined {
  return memory.playing ?? remembered(memory, memory.lastPlayed) ?? inFocus(memory);
}

/** A new answer clears the focus, so an older track that holds it was played after that answer came. */
function playedSince(answer: Track[], memory: Memory): Track | undefined {
  const { lastPlayed, focus } = memory;
  return lastPlayed === focus ? remembered(memory, lastPlayed) : answer.find(({ id }) => id === lastPlayed);
}

function ranked(tracks: readonly Track[], fact: "year" | "energy"): Track[] {
  return tracks.filter((track) => track[fact] !== null).sort((a, b) => (a[fact] ?? 0) - (b[fact] ?? 0));
}

function remembered(memory: Memory, id: string | null): Track | undefined {
  return recentTracks(memory).find((track) => track.id === id);
}
