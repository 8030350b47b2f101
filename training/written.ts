import { type Act, isNameKind, KINDS } from "@/lib/understanding/encoder/labels";
import type { Chance } from "./chance";
import type { Example } from "./example";
import { capitalised, type Filler, type Fillers } from "./fillers";
import { FILLER, type Line, type Mark } from "./format";

const ODDS = {
  upperCase: 0.02,
  titleCase: 0.03,
  sentenceCase: 0.25,
  typo: 0.015,
  nameTypo: 0.05,
};

/** How often a line of nothing but slots comes up, and one with a word or two besides. Each time it says something new. */
const TIMES = { bare: 25, short: 4 };
const JOINED = { chatter: 0.06, ban: 0.05 };
/** How often one pointer stands in for another, and an artist, a genre and a pointer for each other in a ban. */
const RECAST = { pointer: 0.35, ban: 0.25 };

/** Each line typed afresh. Some follow small talk, and some gain a ban, so that the parts are learnt in company. */
export function examplesOf(lines: Line[], fillers: Fillers, chance: Chance): () => Example[] {
  const chatter = lines.filter((line) => ["thanks", "greeting"].includes(line.act) && marksOf(line).length === 0);
  const bans = lines.filter(
    (line) => line.act === "narrow" && marksOf(line).length === 1 && marksOf(line)[0]?.role === "avoid",
  );
  const inCompany = (line: Line): Line => {
    const gap = chance.pick([". ", ", ", "! "]);
    if (!["open", "add", "narrow"].includes(line.act)) return line;
    if (chance.is(JOINED.chatter)) return { ...line, parts: [...chance.pick(chatter).parts, gap, ...line.parts] };
    return chance.is(JOINED.ban) ? { ...line, parts: [...line.parts, gap, ...chance.pick(bans).parts] } : line;
  };
  const pointers = lines.flatMap(marksOf).filter(isPlace);
  const recast = (mark: Mark): Mark => {
    const { kind, role, words } = mark;
    if (isPlace(mark) && chance.is(RECAST.pointer))
      return { ...chance.pick(pointers.filter((own) => own.kind === kind)), role };
    if (words || !["avoid", "block"].includes(role) || !chance.is(RECAST.ban)) return mark;
    if (kind === "genre") return { ...mark, kind: "artist" };
    const pointer = chance.pick(pointers);
    return kind === "artist" ? { ...(pointer.kind === "performer" ? pointer : { kind: "genre" }), role } : mark;
  };
  const varied = ({ act, parts }: Line): Line => ({
    act,
    parts: parts.map((part) => (typeof part === "string" ? part : recast(part))),
  });
  const repeated = lines.flatMap((line) => Array.from({ length: timesOf(line) }, () => line));
  return () => repeated.map((line) => exampleOf(varied(inCompany(line)), fillers, chance));
}

function marksOf({ parts }: Line): Mark[] {
  return parts.filter((part) => typeof part !== "string");
}

function isPlace({ kind, value = "" }: Mark): boolean {
  return (kind === "song" || kind === "performer") && ["first", "second", "third", "middle", "last"].includes(value);
}

function timesOf(line: Line): number {
  const marks = marksOf(line);
  const letters = line.parts
    .filter((part) => typeof part === "string")
    .join("")
    .replace(/\P{L}/gu, "").length;
  if (marks.length === 0 || marks.some(({ words }) => words) || letters > 10) return 1;
  return letters === 0 && marks.length === 1 ? TIMES.bare : TIMES.short;
}

function exampleOf(line: Line, fillers: Fillers, chance: Chance): Example {
  const { act, parts } = line;
  const marks = marksOf(line);
  const credited = creditsOf(marks, fillers);
  const cased = casing(chance);
  const example: Example = { text: "", acts: actsOf(act, marks), phrases: [], complete: KINDS };
  for (const part of parts) {
    const start = example.text.length;
    if (typeof part === "string") {
      example.text += cased(mistyped(filled(part, fillers).words, ODDS.typo, chance), start);
      continue;
    }
    const { kind, role, words: own } = part;
    const { words, value } = credited.get(part) ?? (own ? filled(own, fillers) : fillers.fill(kind));
    example.text += cased(mistyped(words, isNameKind(kind) ? ODDS.nameTypo : ODDS.typo, chance), start);
    // A filler names the value only when it is of the phrase's own kind: "$genre vibes", but not "the $genre one".
    const isOwn = !own || own.includes(kind === "place" ? "$nationality" : `$${kind}`);
    example.phrases.push({
      span: [start, example.text.length],
      kinds: [kind],
      roles: [role],
      value: part.value ?? (isOwn ? value : undefined),
    });
  }
  return example;
}

/** Later in a conversation, an opening with an occasion or two kinds of wish is a new topic. Any other might be either. */
function actsOf(act: Line["act"], marks: Mark[]): Act[] {
  if (act !== "open") return [act];
  const kinds = new Set(
    marks.flatMap(({ kind, role }) => (role === "want" || role === "like" ? (isNameKind(kind) ? "artist" : kind) : [])),
  );
  if (kinds.has("activity") || kinds.has("theme")) return ["new"];
  if (kinds.has("artist") || kinds.has("genre")) return kinds.size > 1 ? ["new"] : ["new", "add"];
  return ["new", "narrow"];
}

/** Fills each artist with the role `by`, and the work beside it, with a pair that goes together. */
function creditsOf(marks: Mark[], fillers: Fillers): Map<Mark, Filler> {
  const credited = new Map<Mark, Filler>();
  for (const [index, mark] of marks.entries()) {
    if (mark.role !== "by" || mark.kind !== "artist" || mark.words) continue;
    const work = [marks[index - 1], marks[index + 1]].find(
      (other) => (other?.kind === "track" || other?.kind === "album") && !other.words && !credited.has(other),
    );
    if (!work) continue;
    const { artist, title } = fillers.work(work.kind === "album" ? "album" : "track");
    credited.set(mark, { words: artist }).set(work, { words: title });
  }
  return credited;
}

function filled(text: string, fillers: Fillers): Filler {
  let value: string | undefined;
  const words = text.replace(FILLER, (_whole, name: string) => {
    const filler = fillers.fill(name);
    value ??= filler.value;
    return filler.words;
  });
  return { words, value };
}

function casing(chance: Chance): (text: string, start: number) => string {
  if (chance.is(ODDS.upperCase)) return (text) => text.toUpperCase();
  if (chance.is(ODDS.titleCase)) return capitalised;
  if (!chance.is(ODDS.sentenceCase)) return (text) => (chance.is(0.06) && text.length < 14 ? capitalised(text) : text);
  return (text, start) =>
    text.replace(start === 0 ? /^\p{L}|(?<=[.!?] )\p{L}|\bi\b/gu : /(?<=[.!?] )\p{L}|\bi\b/gu, (letter) =>
      letter.toUpperCase(),
    );
}

/** Drops, doubles or swaps a letter in some of the longer words. */
function mistyped(text: string, odds: number, chance: Chance): string {
  return text.replace(/\p{L}{5,}/gu, (word) => {
    if (!chance.is(odds)) return word;
    const at = chance.between(1, word.length - 2);
    const [one, next] = [word.charAt(at), word.charAt(at + 1)];
    return word.slice(0, at) + chance.pick([next, one + one + next, next + one]) + word.slice(at + 2);
  });
}
