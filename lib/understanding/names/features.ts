import type { NameSpan } from "./candidates";
import { STATES } from "./lattice";
import type { Word } from "./words";

const EDGE = { key: "|", shape: "|", sort: "|" };
type Around = (index: number) => Pick<Word, "key" | "shape" | "sort">;

/** The lattice's bags of features, in its order. A change here needs `npm run train:tagger`. */
export function featureBags(words: readonly Word[], candidates: readonly NameSpan[]): string[][] {
  const at: Around = (index) => words[index] ?? EDGE;
  const known = knownStretches(candidates);
  return [
    ...words.flatMap((word, index) => [
      insideFeatures(word, index, at),
      edgeFeatures("first", (offset) => at(index - offset)),
      edgeFeatures("last", (offset) => at(index + offset)),
      ...STATES.map((state) => [
        `${state}>${at(index - 1).sort}`,
        `${state}>${at(index - 2).sort} ${at(index - 1).sort}`,
      ]),
    ]),
    ...candidates.map((candidate) => [
      ...wholeFeatures(candidate, words, at),
      ...nestingFeatures(candidate, known, at),
    ]),
  ];
}

function insideFeatures({ key, shape, sort, quoted, bracketed }: Word, index: number, at: Around): string[] {
  return [
    `in ${key}`,
    `in shape ${shape}`,
    `in sort ${sort}`,
    `in both ${shape} ${sort}`,
    `in ending ${key.slice(-3)}`,
    `in marks ${quoted} ${bracketed}`,
    `in pair ${at(index - 1).sort} ${sort}`,
  ];
}

/** `outward(0)` is the name's outermost word, and higher offsets lead away from the name. */
function edgeFeatures(side: string, outward: Around): string[] {
  const [own, next, second, third] = [outward(0), outward(1), outward(2), outward(3)];
  return [
    `${side} ${own.key}`,
    `${side} sort ${own.sort}`,
    `${side} shapes ${own.shape} ${next.shape}`,
    `${side} sorts ${own.sort} ${next.sort}`,
    `${side}1 ${next.key}`,
    `${side}1 sort ${next.sort}`,
    `${side}2 ${second.key}`,
    `${side}12 ${next.key} ${second.key}`,
    `${side}12 sorts ${next.sort} ${second.sort}`,
    `${side}12 shape ${next.sort} ${second.shape}`,
    `${side}3 ${third.key}`,
    `${side}123 sorts ${next.sort} ${second.sort} ${third.sort}`,
  ];
}

function wholeFeatures(candidate: NameSpan, words: readonly Word[], at: Around): string[] {
  const { from, to, artist, misspelt, work, paired } = candidate;
  const part = words.slice(from, to);
  const size = Math.min(part.length, 3);
  const rarest = Math.max(-1, ...part.map(({ sort }) => (sort.startsWith("rarity") ? Number(sort.at(-1)) : -1)));
  const kind = words[from]?.termEnd === to ? "term" : `${size}/${rarest}`;
  const [before, after] = [at(from - 1).sort, at(to).sort];
  const shapes = [...new Set(part.map(({ shape }) => shape))].sort().join("");
  const known = artist ? "artist" : misspelt ? "misspelt" : work ? "work" : "unknown";
  const features = [
    `length ${part.length}`,
    `kind ${kind}`,
    `between ${before} ${after}`,
    `shapes ${shapes}`,
    `${known} ${kind}`,
    `${known} after ${before}`,
    `${known} before ${after}`,
    `${known} shapes ${shapes}`,
  ];
  if (part.length <= 3) features.push(`sorts ${part.map(({ sort }) => sort).join(" ")}`);
  if (artist) features.push(`fame ${fameOf(artist)}`, `fame ${fameOf(artist)} ${kind}`);
  if (work) features.push(`work fame ${fameOf(work)} ${size}`);
  if (artist || work) features.push(`${known} length ${part.length}`);
  if (paired) features.push(`paired ${known}`);
  return features;
}

type Known = { startingAt: NameSpan[][]; endingAt: NameSpan[][]; covering: NameSpan[][] };

function knownStretches(candidates: readonly NameSpan[]): Known {
  const known: Known = { startingAt: [], endingAt: [], covering: [] };
  const file = (shelves: NameSpan[][], index: number, candidate: NameSpan): void => {
    shelves[index] = [...(shelves[index] ?? []), candidate];
  };
  for (const candidate of candidates.filter(({ artist, work }) => artist || work)) {
    file(known.startingAt, candidate.from, candidate);
    file(known.endingAt, candidate.to, candidate);
    for (let index = candidate.from; index < candidate.to; index++) file(known.covering, index, candidate);
  }
  return known;
}

/** "Wind & Fire" is only part of a known name, and "Wonderwall and Zombie" is two of them. */
function nestingFeatures(candidate: NameSpan, known: Known, at: Around): string[] {
  const { from, to } = candidate;
  const describe = (other: NameSpan): string =>
    `${other.artist ? `artist ${fameOf(other.artist)}` : "work"} ${Math.min(other.to - other.from, 4)}`;
  const outer = known.covering[from]?.find((other) => other !== candidate && other.to >= to);
  const features = outer ? [`within ${describe(outer)}`] : [];
  if (candidate.artist || candidate.work) return features;
  const head = known.startingAt[from]?.findLast((other) => other.to < to);
  const tail = known.endingAt[to]?.find((other) => other.from > from);
  if (head) features.push(`head ${describe(head)}`, `head ${head.artist !== null} then ${at(head.to).sort}`);
  if (tail) features.push(`tail ${describe(tail)}`, `tail ${tail.artist !== null} after ${at(tail.from - 1).sort}`);
  return features;
}

function fameOf({ popularity }: { popularity: number | null }): string {
  return (popularity ?? 0) >= 0.7 ? "high" : (popularity ?? 0) >= 0.5 ? "middling" : "low";
}
