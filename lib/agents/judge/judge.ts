import type { PickedTrack } from "@/lib/contracts/memory";
import type { Contender } from "@/lib/contracts/turn";
import type { Track } from "@/lib/music/track";
import { isName, onlyFrom } from "@/lib/query/kinds";
import { type Candidate, nearest, rank } from "@/lib/ranking/candidate";
import { lineUp } from "@/lib/ranking/line-up";
import { type Ranker, relatedOf } from "@/lib/ranking/ranker";
import type { Entry } from "../debate";
import type { TurnRun } from "../turn-run";
import { genreOf } from "../wording/talking-points";
import { describeContenders } from "./contenders";
import { askForVerdict } from "./model-verdict";
import { reasonFor } from "./reasons";
import { type Ruling, ruleByRules } from "./rulings";

type Verdict = { winners: Entry[]; tracks: PickedTrack[]; contenders: Contender[] };

/** A track that misses a wish is still no filler if it fits the rest this well. */
const NEAR_MISS = 0.18;
const REPRIEVE: Ruling = { upheld: false, text: "A fair point, but nothing better was found.", by: "rules" };

/** `lastAnswer` is what the listener has just read, which the reasons need not repeat. */
export async function judge(
  entries: Entry[],
  ranker: Ranker,
  run: TurnRun,
  lastAnswer: Track[] = [],
): Promise<Verdict> {
  const { brief, plan } = ranker;
  const eligible = eligibleOf(rank(entries, plan.weights), ranker);
  const nominees = eligible.filter(({ nominatedBy }) => nominatedBy.length > 0);
  const byModel = nominees.length > 0 ? await askForVerdict(nominees, ranker, run) : null;

  const rulings = new Map<Entry, Ruling>();
  for (const entry of entries.filter(({ objection }) => objection)) {
    rulings.set(entry, byModel?.rulings.get(entry) ?? ruleByRules(entry, eligible, ranker));
  }
  const stands = (entry: Entry): boolean => !rulings.get(entry)?.upheld;
  const closest = nearest(eligible);
  const isFirstRate = (entry: Entry): boolean => stands(entry) && closest.includes(entry);

  // The model's picks come first, then the nominees, then the reserves; a struck track only beats a near miss.
  const rounds = [nominees.filter(isFirstRate), closest.filter(stands), closest, eligible.filter(stands), eligible];
  const modelPicks = [...(byModel?.picks.keys() ?? [])].filter(isFirstRate);
  const winners = rounds.reduce(
    (settled, round) => lineUp(round, brief.count, ranker, plan.weights, settled),
    modelPicks,
  );

  for (const [entry, ruling] of rulings) {
    const spoken = ruling.upheld && winners.includes(entry) ? REPRIEVE : ruling;
    run.say({ agent: "judge", kind: "rule", track: entry.track, ...spoken });
  }
  return {
    winners,
    tracks: winners.map((entry, position) => ({
      ...entry.track,
      genre: genreOf(entry, ranker),
      reason:
        byModel?.picks.get(entry) ??
        reasonFor(entry, { earlier: winners.slice(0, position), lastAnswer, message: run.message }, ranker),
    })),
    contenders: describeContenders({ entries, winners, rulings }, ranker),
  };
}

/** Leaves out filler: what is unrelated to the seed, and near misses unless the plan allows widening. */
export function eligibleOf<T extends Candidate>(ranked: T[], { brief, plan }: Ranker): T[] {
  const related = relatedOf(ranked, brief);
  const isFull = ({ misses }: T): boolean => misses.every(({ criteria }) => criteria.every(isName));
  const widens = plan.limits.whenFew === "widen";
  return related.filter((own) => {
    if (isFull(own)) return true;
    if (onlyFrom(brief).length > 0)
      return widens || !related.some((other) => isFull(other) && other.track.artistId === own.track.artistId);
    const isTingeOnly = own.misses.every(({ criteria }) => criteria.every(({ op }) => op === "near"));
    return widens && (own.scores.fit >= NEAR_MISS || own.scores.kinship === 1 || isTingeOnly);
  });
}
