import type { Criteria } from "@/lib/contracts/plan";
import type { Contender } from "@/lib/contracts/turn";
import { allOf } from "@/lib/music/prose";
import type { Entry } from "../debate";
import { rank, scoreOf } from "../evidence/assess";
import type { Case } from "../evidence/case";
import { evidenceOf } from "../evidence/facts";
import type { Ruling } from "./rulings";

type Outcome = { entries: Entry[]; winners: Entry[]; rulings: ReadonlyMap<Entry, Ruling> };

const RESERVES_SHOWN = 4;
/** Taste is missing on purpose: these words can be shared, and the listener's taste is private. */
const SHORTFALLS: [keyof Criteria, string][] = [
  ["fit", "The winners answer the request more closely."],
  ["kinship", "The winners are closer to where you started."],
  ["novelty", "The winners are nearer to how familiar you wanted it."],
  ["standing", "The winners stand out more in their artists' work."],
];

/** The winners, every nominee and a few reserves, each with its evidence and its fate. */
export function describeContenders(outcome: Outcome, brought: Case): Contender[] {
  const { weights } = brought.plan;
  const others = rank(outcome.entries, weights).filter((entry) => !outcome.winners.includes(entry));
  const nominees = others.filter(({ nominatedBy }) => nominatedBy.length > 0);
  const reserves = others.filter(({ nominatedBy }) => nominatedBy.length === 0).slice(0, RESERVES_SHOWN);
  return [...outcome.winners, ...nominees, ...reserves].map((entry) => {
    const { id, title, artist, year, popularity } = entry.track;
    return {
      ...{ id, title, artist, year, popularity },
      nominatedBy: entry.nominatedBy,
      criteria: entry.criteria,
      score: scoreOf(entry, weights),
      evidence: evidenceOf(entry, brought.vocabulary),
      lostBecause: outcome.winners.includes(entry) ? null : whyLost(entry, outcome, brought),
    };
  });
}

function whyLost(entry: Entry, { winners, rulings }: Outcome, { plan }: Case): string {
  if (entry.objection && rulings.get(entry)?.upheld) return entry.objection.text;
  if (entry.misses.length > 0) return `Not shown to be ${allOf(entry.misses.map(({ label }) => label))}.`;
  if (winners.length === 0) return "Too far from the request.";
  const sameArtist = winners.filter(({ track }) => track.artistId === entry.track.artistId);
  if (sameArtist.length >= plan.diversity.perArtist) return `${entry.track.artist} already had a place.`;
  if (entry.nominatedBy.length === 0) return "Neither advocate put it forward.";

  const behind = (criterion: keyof Criteria): number =>
    plan.weights[criterion] *
    (Math.min(...winners.map(({ criteria }) => criteria[criterion])) - entry.criteria[criterion]);
  const [worst] = SHORTFALLS.filter(([criterion]) => behind(criterion) > 0).sort(([a], [b]) => behind(b) - behind(a));
  return worst?.[1] ?? "A close call; the winners made the better set.";
}
