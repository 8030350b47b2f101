import { memoise } from "@/lib/music/memoise";
import type { Track } from "@/lib/music/track";
import { areOpposite, type Term, type Vocabulary } from "@/lib/music/vocabulary";
import { type Match, termField, UNSURE } from "../field";
import { isBan } from "../kinds";

type Fact = "moods" | "genres" | "energy" | "valence";

/** What stands in for the mood itself: a neighbouring one, or the numbers. A ban only frowns on a neighbour. */
const LIKELY = { neighbour: 0.6, measured: 0.55, bannedNeighbour: 0.4 };
/** How near the numbers have to be to a mood's: to count as it, to be banned with it, and not to contradict it. */
const MARGIN = { measured: 0.2, extreme: 0.12, clash: 0.35 };

export const mood = termField("mood", {
  merge: "all",
  facts: ["moods", "genres", "energy", "valence"],
  isReusable: true,
  factsFor: (own) =>
    isBan(own) ? undefined : own.weight || own.op === "not" ? ["moods"] : ["moods", "energy", "valence"],
  // An implied mood comes with leans of its own on the numbers.
  match(term, { op, strength, weight }, { vocabulary }) {
    if (op !== "not") return shown(term, !weight, vocabulary);
    if (strength === "must") return suspected(term, vocabulary);
    return ({ moods }) => (moods.length === 0 ? UNSURE : Number(moods.includes(term.name)));
  },
  evidence: ({ moods }) => moods.join(", "),
  labels: { near: "on the % side", not: "nothing %" },
  phrases: { is: "% tracks", near: "tracks on the % side" },
  praise: ({ energy }, { op, value }, { vocabulary }) =>
    op === "not" &&
    (energy ?? 1) < 0.6 &&
    (vocabulary.find("mood", value)?.energy ?? 0) >= 0.7 &&
    `never gets ${value}`,
  doubt: "No source lists their moods.",
  yieldsTo(own, { field, op, value }, vocabulary) {
    const term = vocabulary.find("mood", own.value);
    if (!term || own.op === "not" || op === "not") return false;
    if (field === "energy" || field === "valence") return isFar(term[field], Number(value), MARGIN.clash);
    const other = field === "mood" || field === "activity" ? vocabulary.find(field, String(value)) : undefined;
    if (!other) return false;
    return (
      areOpposite(term, other) || other.clashes.includes(term.name) || isFar(term.energy, other.energy, MARGIN.clash)
    );
  },
  inputs: { moods: { op: "is", description: "Moods, such as melancholic" } },
});

function shown(term: Term, byNumbers: boolean, vocabulary: Vocabulary): Match<Fact> {
  const isMeasured = (track: Pick<Track, Fact>): boolean =>
    byNumbers &&
    (term.energy ?? term.valence) !== undefined &&
    !isFar(term.energy, track.energy ?? Infinity, MARGIN.measured) &&
    !isFar(term.valence, track.valence ?? Infinity, MARGIN.measured);
  const affinity = memoise((own: string) => vocabulary.moodAffinity(own, term.name));
  return (track) => {
    const { moods } = track;
    if (moods.includes(term.name)) return moods.some((own) => affinity(own) < 0) ? LIKELY.measured : 1;
    if (moods.some((own) => affinity(own) < 0)) return 0;
    if (byNumbers && isFar(term.energy, track.energy ?? undefined, MARGIN.clash)) return 0;
    if (moods.some((own) => affinity(own) > 0)) return LIKELY.neighbour;
    if ((moods.length === 0 || term.family === "energy") && isMeasured(track)) return LIKELY.measured;
    return moods.length === 0 ? null : 0;
  };
}

/** A ban errs on the safe side, so the genre's usual mood and extreme numbers count too. */
function suspected(term: Term, vocabulary: Vocabulary): Match<Fact> {
  const rankIn = memoise((genre: string) => {
    const ranks = [...vocabulary.lineage(genre)].map((name) =>
      vocabulary.find("genre", name)?.moods.indexOf(term.name),
    );
    return Math.min(...ranks.map((rank = -1) => (rank < 0 ? Infinity : rank)));
  });
  const level = term.family === "emotion" ? "valence" : "energy";
  const usual = term[level] ?? 0.5;
  return (track) => {
    const [{ moods, genres }, own] = [track, track[level]];
    const isExtreme = own !== null && (usual >= 0.75 ? own >= usual : usual <= 0.2 && own <= usual + MARGIN.extreme);
    const isUsual = genres.some((genre) => rankIn(genre) < (moods.length > 0 ? 1 : Infinity));
    if (moods.includes(term.name) || isExtreme || isUsual) return 1;
    return moods.length === 0 ? UNSURE : LIKELY.bannedNeighbour * Number(moods.some((own) => term.near.includes(own)));
  };
}

function isFar(a: number | undefined, b: number | undefined, margin: number): boolean {
  return a !== undefined && b !== undefined && Math.abs(a - b) > margin;
}
