import type { Candidate } from "@/lib/ranking/candidate";
import { isAskedFor } from "@/lib/ranking/gate";
import { lineUp } from "@/lib/ranking/line-up";
import type { Ranker } from "@/lib/ranking/ranker";
import type { TurnRun } from "../turn-run";
import { type Pleading, weightsOf } from "./advocate";
import { pleadByModel } from "./model-pleading";
import type { Findings } from "./search";

/** Each advocate nominates from its own finds and objects to its rival's, by model where one answers. */
export async function plead(own: Findings, rival: Candidate[], ranker: Ranker, run: TurnRun): Promise<Pleading> {
  const { count } = ranker.brief;
  const nominees = Math.min(count + 1, Math.ceil(count * 0.6) + 2);
  return (await pleadByModel(own, rival, nominees, ranker, run)) ?? pleadByRules(own, rival, nominees, ranker);
}

function pleadByRules({ character, ranked }: Findings, rival: Candidate[], nominees: number, ranker: Ranker): Pleading {
  const nominated = lineUp(ranked, nominees, ranker, weightsOf(character, ranker));
  const isOwn = ({ track }: Candidate): boolean => nominated.some((other) => other.track.id === track.id);
  return {
    agent: character.agent,
    by: "rules",
    nominations: nominated.map((candidate, position) => ({
      candidate,
      text: character.argueFor(candidate, ranker, position),
    })),
    // Against all that the rival might put up; only those that it does are heard.
    objections: rival.flatMap((candidate) => {
      if (isOwn(candidate) || isAskedFor(candidate.track, ranker.brief)) return [];
      const weaknesses = character.weaknessesOf(candidate, ranker).filter((weakness) => weakness !== false);
      const [worst] = weaknesses.sort((a, b) => b.severity - a.severity);
      return worst ? [{ ...worst, candidate }] : [];
    }),
  };
}
