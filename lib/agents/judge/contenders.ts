import type { Scores } from "@/lib/contracts/plan";
import type { Contender } from "@/lib/contracts/turn";
import { allOf } from "@/lib/music/prose";
import { rank, scoreOf } from "@/lib/ranking/candidate";
import type { Ranker } from "@/lib/ranking/ranker";
import type { Entry } from "../debate";
import { evidenceOf } from "../wording/facts";
import type { Ruling } from "./rulings";

type Outcome = { entries: Entry[]; winners: Entry[]; rulings: ReadonlyMap<Entry, Ruling> };

const RESERVES_SHOWN = 4;
/** Taste is missing on purpose: these words can be shared, and the listener's taste is private. */
const SHORTFALLS: [keyof Scores, string][] = [
  ["fit", "The winners answer the request more closely."],
  ["kinship", "The winners are closer to where you started."],
  ["novelty", "The winners are nearer to the level of fame that the plan aimed for."],
  ["standing", "The winners stand out more in their artists' work."],
];

/** The winners, every nominee and a few reserves, each with its evidence and its fate. */
export function describeContenders(outcome: Outcome, ranker: Ranker): Contender[] {
  const { weights } = ranker.plan;
  const others = rank(outcome.entries, weights).filter((entry) => !outcome.winners.includes(entry));
  const nominees = others.filter(({ nominatedBy }) => nominatedBy.length > 0);
  const reserves = others.filter(({ nominatedBy }) => nominatedBy.length === 0).slice(0, RESERVES_SHOWN);
  return [...outcome.winners, ...nominees, ...reserves].map((entry) => {
    const { id, title, artist, year, popularity } = entry.track;
    return {
      ...{ id, title, artist, year, popularity },
      nominatedBy: entry.nominatedBy,
      criteria: entry.scores,
      score: scoreOf(entry, weights),
      evidence: evidenceOf(entry, ranker.vocabulary),
      lostBecause: outcome.winners.includes(entry) ? null : whyLost(entry, outcome, ranker),
    };
  });
}

function whyLost(entry: Entry, { winners, rulings }: Outcome, { plan }: Ranker): string {
  if (entry.objection && rulings.get(entry)?.upheld) return entry.objection.text;
  if (entry.misses.length > 0) return `Not shown to fit ${allOf(entry.misses.map(({ label }) => label))}.`;
  if (winners.length === 0) return "Too far from the request.";
  const sameArtist = winners.filter(({ track }) => track.artistId === entry.track.artistId);
  if (sameArtist.length >= plan.diversity.perArtist) return `${entry.track.artist} already had a place.`;
  if (entry.nominatedBy.length === 0) return "Neither advocate put it forward.";

  const behind = (score: keyof Scores): number =>
    plan.weights[score] * (Math.min(...winners.map(({ scores }) => scores[score])) - entry.scores[score]);
  const [worst] = SHORTFALLS.filter(([score]) => behind(score) > 0).sort(([a], [b]) => behind(b) - behind(a));
  return worst?.[1] ?? "A close call; the winners made the better set.";
}
