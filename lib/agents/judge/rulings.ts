import type { Ranker } from "@/lib/ranking/ranker";
import type { Entry } from "../debate";
import { answersOf } from "../wording/talking-points";

export type Ruling = { upheld: boolean; text: string; by: "model" | "rules" };

const SERIOUS = 0.5;
/** An objection is moot when the alternatives to the track are this much poorer a match. */
const POORER_BY = 0.2;

/** Upholds a serious objection, provided that enough comparable tracks are free of one. */
export function ruleByRules(entry: Entry, eligible: Entry[], ranker: Ranker): Ruling {
  if (entry.doubt < SERIOUS) {
    const [answer] = answersOf(entry, ranker);
    const merit = entry.kin?.stated
      ? `the tie to ${entry.kin.seed} counts for more`
      : answer
        ? `it ${answer}`
        : "it answers the request";
    return { upheld: false, text: `True, but ${merit}.`, by: "rules" };
  }
  const match = ({ scores }: Entry): number => Math.max(scores.fit, scores.kinship);
  const alternatives = eligible.filter(
    (other) => other.doubt < SERIOUS && other.gap <= entry.gap && match(other) >= match(entry) - POORER_BY,
  );
  const [best] = alternatives;
  return best && alternatives.length >= ranker.brief.count
    ? {
        upheld: true,
        text: `That matters here, and there are others, such as “${best.track.title}”, without the problem.`,
        by: "rules",
      }
    : { upheld: false, text: "A fair point, but the alternatives are further off.", by: "rules" };
}
