import type { Memory } from "@/lib/contracts/memory";
import type { Span } from "@/lib/contracts/understanding";
import { type LiveMemory, latestAnswer, recentTracks } from "@/lib/memory/memory";
import type { Track } from "@/lib/music/track";
import type { Cues } from "../cues";
import type { Hit, Line } from "../line";
import { inTextOrder } from "../mention";

type Kind = keyof Cues["references"]["pointers"];
/** A phrase that points at shown tracks. A `vague` one, such as "it", may as well point at a name in the message. */
export type Pointer = { span: Span; tracks: Track[]; vague: boolean; plural?: boolean };
type Aim = { memory: LiveMemory; words: string; numbers: number[]; answer: Track[]; earlier: Track[] };

const ANSWERS: ReadonlySet<Kind> = new Set(["answersAgo", "firstAnswer", "previousAnswer", "latestAnswer"]);
const VAGUE: ReadonlySet<Kind> = new Set(["focus", "pronoun", "all"]);

/** What each kind of phrase points at, in the order in which they are looked for. */
const TARGETS: Record<Kind, (aim: Aim) => (Track | undefined)[]> = {
  answersAgo: ({ memory, numbers }) => memory.answers.at(-(numbers[0] ?? 2)) ?? [],
  firstAnswer: ({ memory }) => memory.firstAnswer,
  previousAnswer: ({ memory, answer }) => memory.answers.at(-2) ?? answer,
  latestAnswer: ({ answer }) => answer,
  firstFew: ({ answer, numbers }) => answer.slice(0, numbers.at(-1)),
  lastFew: ({ answer, numbers }) => answer.slice(-(numbers.at(-1) ?? 2)),
  positions: ({ answer, numbers }) => numbers.map((place) => answer.at(place > 0 ? place - 1 : place)),
  oldest: ({ answer }) => [ranked(answer, "year").at(0)],
  newest: ({ answer }) => [ranked(answer, "year").at(-1)],
  calmest: ({ answer }) => [ranked(answer, "energy").at(0)],
  liveliest: ({ answer }) => [ranked(answer, "energy").at(-1)],
  middle: ({ answer }) => [answer[Math.floor((answer.length - 1) / 2)]],
  last: ({ memory, answer }) => [playedSince(answer, memory) ?? answer.at(-1)],
  others: ({ answer, earlier }) => answer.filter((track) => !earlier.includes(track)),
  focus: ({ memory, words }) => [words.includes("playing") ? inPlayer(memory) : inFocus(memory)],
  pronoun: ({ memory }) => [inFocus(memory)],
  all: ({ answer }) => answer,
};

export function findPointers(line: Line, memory: Memory, cues: Cues): Pointer[] {
  let rest = line;
  const hits = inTextOrder(
    (Object.keys(TARGETS) as Kind[]).flatMap((kind) => {
      const found = rest.find(cues.references.pointers[kind]);
      rest = rest.masked(found.map(({ span }) => ({ key: "@reference", span })));
      return found.map((hit) => ({ ...hit, kind }));
    }),
  );
  let earlier: Track[] = [];
  const aimed = (hit: Hit & { kind: Kind }, answer: Track[], from = memory): Track[] =>
    TARGETS[hit.kind]({ memory: from, words: hit.words, answer, earlier, numbers: numbersIn(hit, cues) }).filter(
      (track) => track !== undefined,
    );

  const pointers: Pointer[] = [];
  for (const [index, hit] of hits.entries()) {
    const previous = hits[index - 1];
    const tracks = aimed(hit, latestAnswer(memory));
    if (previous && ANSWERS.has(hit.kind) && !VAGUE.has(previous.kind) && isPartOf(previous, hit, rest)) {
      // "The second one from your first answer" counts within that answer.
      const within = aimed(previous, tracks, { ...memory, lastPlayed: null });
      pointers.splice(-1, 1, { span: [previous.span[0], hit.span[1]], tracks: within, vague: false });
    } else pointers.push({ span: hit.span, tracks, vague: VAGUE.has(hit.kind), plural: hit.kind === "all" });
    earlier = pointers.at(-1)?.tracks ?? [];
  }
  return pointers;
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

function isPartOf(place: Hit, answer: Hit, line: Line): boolean {
  const between = line.keys(line.stretchAt(place.span).to, line.stretchAt(answer.span).from);
  return /^(?:from|in|of|on|)$/.test(between.join(" "));
}

function numbersIn({ words }: Hit, cues: Cues): number[] {
  // "One" is a number in "number one" and "one answer ago", but a noun in "the second one".
  const counted = words
    .replace(/(?<!number|track|song|option|pick) ones?\b/g, "")
    .replace(/\w+ (?:- )?(?:to |from )?(?:- )?last/, (whole) =>
      /^(?:second|2nd|next) /.test(whole) ? "penultimate" : whole,
    );
  return counted
    .split(" ")
    .flatMap(
      (word) => cues.references.places.get(word) ?? cues.words.numbers.get(word) ?? (Number.parseInt(word, 10) || []),
    );
}
