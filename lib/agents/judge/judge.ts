import type { PickedTrack } from "@/lib/contracts/memory";
import type { Contender } from "@/lib/contracts/turn";
import type { Track } from "@/lib/music/track";
import type { Entry } from "../debate";
import { rank, relatedOf } from "../evidence/assess";
import type { Case } from "../evidence/case";
import { lineUp, nearest } from "../evidence/line-up";
import type { Requirement } from "../evidence/requirements";
import { genreOf } from "../evidence/talking-points";
import type { TurnRun } from "../turn-run";
import { describeContenders } from "./contenders";
import { askForVerdict } from "./model-verdict";
import { reasonFor } from "./reasons";
import { type Ruling, ruleByRules } from "./rulings";

type Verdict = { winners: Entry[]; tracks: PickedTrack[]; contenders: Contender[] };

/** A track that misses a requirement is still no filler if it fits the rest this well. */
const NEAR_MISS = 0.18;
const REPRIEVE: Ruling = { upheld: false, text: "A fair point, but nothing better was found.", by: "rules" };

/** `lastAnswer` is what the listener has just read, which the reasons need not repeat. */
export async function judge(entries: Entry[], brought: Case, run: TurnRun, lastAnswer: Track[] = []): Promise<Verdict> {
  const { brief, plan } = brought;
  const eligible = eligibleOf(rank(entries, plan.weights), brought);
  const nominees = eligible.filter(({ nominatedBy }) => nominatedBy.length > 0);
  const byModel = nominees.length > 0 ? await askForVerdict(nominees, brought, run) : null;

  const rulings = new Map<Entry, Ruling>();
  for (const entry of entries.filter(({ objection }) => objection)) {
    rulings.set(entry, byModel?.rulings.get(entry) ?? ruleByRules(entry, eligible, brought));
  }
  const stands = (entry: Entry): boolean => !rulings.get(entry)?.upheld;
  const closest = nearest(eligible);
  const isFirstRate = (entry: Entry): boolean => stands(entry) && closest.includes(entry);

  // The model's picks come first, then the nominees, then the reserves; a struck track only beats a near miss.
  const rounds = [nominees.filter(isFirstRate), closest.filter(stands), closest, eligible.filter(stands), eligible];
  const modelPicks = [...(byModel?.picks.keys() ?? [])].filter(isFirstRate);
  const winners = rounds.reduce(
    (settled, round) => lineUp(round, brief.count, brought, plan.weights, settled),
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
      genre: genreOf(entry.track, brought),
      reason:
        byModel?.picks.get(entry) ?? reasonFor(entry, { earlier: winners.slice(0, position), lastAnswer }, brought),
    })),
    contenders: describeContenders({ entries, winners, rulings }, brought),
  };
}

/** Leaves out filler: what is unrelated to the seed, and near misses unless the plan allows widening. */
function eligibleOf(ranked: Entry[], { brief, plan, requirements }: Case): Entry[] {
  const related = relatedOf(ranked, brief);
  const full = related.filter(({ misses }) => misses.length === 0);
  const hasFullMatch = (entry: Entry): boolean => full.some(({ track }) => track.artistId === entry.track.artistId);
  const byName = brief.constraints.onlyArtists.length > 0;
  return related.filter((entry) => {
    if (entry.misses.length === 0) return true;
    if (byName) return plan.limits.whenFew === "widen" || !hasFullMatch(entry);
    // With only an origin to go on, a track known to be from elsewhere has nothing of the request.
    if (brief.anchors.length === 0 && requirements.every((wanted) => isOtherOrigin(entry, wanted))) return false;
    const isNear = entry.criteria.fit >= NEAR_MISS || entry.criteria.kinship === 1;
    return plan.limits.whenFew === "widen" && (isNear || entry.misses.every(({ isTinge }) => isTinge));
  });
}

function isOtherOrigin({ track }: Entry, { covers, met }: Requirement): boolean {
  return (covers?.type === "place" || covers?.type === "language") && met(track) === false;
}
