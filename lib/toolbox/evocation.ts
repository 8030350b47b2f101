import type { Entity } from "@/lib/contracts/understanding";
import { areOpposite, type Term, type TermKind, type Vocabulary } from "@/lib/music/vocabulary";
import { type Blanks, gistOf } from "./gist";
import { mask } from "./mask";
import type { Meaning, Similarities } from "./meaning";

const KINDS: TermKind[] = ["mood", "activity", "theme", "genre"];
/** The likeness from which a wish evokes anything, and from which the match is beyond doubt. */
const ENOUGH: Record<Similarities["by"], { evoked: number; sure: number }> = {
  embeddings: { evoked: 0.25, sure: 0.52 },
  words: { evoked: 0.3, sure: 0.55 },
};
const VOTERS = 40;
/** A voter's say falls to about a third for each such step that it is further from the wish. */
const SAY_STEP = 0.08;
/** The share of its say that a term passes to its first mood, and each mood to the next. */
const PASSED_ON = 0.3;
/** A second mood needs this share of the first one's votes, and may differ from it this much in energy or valence. */
const RUNNER_UP = { votes: 0.4, gap: 0.45 };

type Match = { term: Term | null; score: number };

export type UnnamedWish = { text: string; entities: Entity[] };

/** The moods, and perhaps an activity or genre, that a wish calls to mind. None when it says too little. */
export type Evoke = (wish: UnnamedWish) => Promise<Term[]>;

export function createEvocation(vocabulary: Vocabulary, blanks: Blanks, meaning: Meaning): Evoke {
  const terms = KINDS.flatMap((kind) => vocabulary.all(kind));
  const documents = [
    ...blanks.examples.map((text) => ({ term: null, text })),
    ...terms.flatMap((term) => descriptionsOf(term).map((text) => ({ term, text }))),
  ];
  const compare = meaning.index(
    documents.map(({ text }) => text),
    blanks.grammar,
  );

  return async ({ text, entities }) => {
    const gist = gistOf(mask(text, entities), blanks);
    const content = gist.filter((word) => !blanks.grammar.has(word));
    // One stray word beside a named thing is a manner of asking: "tunes featuring a banjo".
    if (content.length < (entities.length > 0 ? 2 : 1)) return [];
    const { by, scores } = await compare(gist.join(" "));
    const voters = documents
      .map(({ term }, index) => ({ term, score: scores[index] ?? 0 }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, VOTERS);

    const [nearest] = voters;
    const isDoubtful = entities.some(({ role }) => role !== "avoid");
    if (!nearest?.term || nearest.score < ENOUGH[by][isDoubtful ? "sure" : "evoked"]) return [];
    const isNamed = nearest.score >= ENOUGH[by].sure && ["activity", "genre"].includes(nearest.term.kind);
    return [...electMoods(voters, vocabulary), ...(isNamed ? [nearest.term] : [])];
  };
}

/** Each sentence of `about` is a scene of its own. The term's words make one more. */
function descriptionsOf({ about, name, aliases }: Term): string[] {
  return about ? [...about.split(/(?<=\.) /), [name, ...aliases].join(", ")] : [];
}

function electMoods(voters: Match[], vocabulary: Vocabulary): Term[] {
  const votes = new Map<string, number>();
  for (const { term, score } of voters) {
    for (const [mood, share] of term ? ballotOf(term) : [])
      votes.set(mood, (votes.get(mood) ?? 0) + share * Math.exp(score / SAY_STEP));
  }
  const least = RUNNER_UP.votes * Math.max(...votes.values());
  const [first, ...others] = [...votes]
    .filter(([, count]) => count >= least)
    .sort((a, b) => b[1] - a[1])
    .flatMap(([mood]) => vocabulary.find("mood", mood) ?? []);
  return first ? [first, ...others.filter((other) => goTogether(first, other)).slice(0, 1)] : [];
}

/** A mood votes for itself, and any other term for the moods that go with it. */
function ballotOf({ kind, name, moods }: Term): [mood: string, share: number][] {
  return kind === "mood" ? [[name, 1]] : moods.map((mood, place) => [mood, PASSED_ON ** (place + 1)]);
}

function goTogether(a: Term, b: Term): boolean {
  const isClose = (level: "energy" | "valence"): boolean =>
    a[level] === undefined || b[level] === undefined || Math.abs(a[level] - b[level]) <= RUNNER_UP.gap;
  return !areOpposite(a, b) && isClose("energy") && isClose("valence");
}
