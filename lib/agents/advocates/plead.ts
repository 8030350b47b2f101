import type { Candidate } from "../evidence/assess";
import type { Case } from "../evidence/case";
import { isAskedFor } from "../evidence/gate";
import { lineUp } from "../evidence/line-up";
import type { TurnRun } from "../turn-run";
import { type Pleading, weightsOf } from "./advocate";
import { pleadByModel } from "./model-pleading";
import type { Findings } from "./search";

/** Each advocate nominates from its own finds and objects to its rival's, by model where one answers. */
export async function plead(own: Findings, rival: Candidate[], brought: Case, run: TurnRun): Promise<Pleading> {
  const { count } = brought.brief;
  const nominees = Math.min(count + 1, Math.ceil(count * 0.6) + 2);
  return (await pleadByModel(own, rival, nominees, brought, run)) ?? pleadByRules(own, rival, nominees, brought);
}

function pleadByRules({ character, ranked }: Findings, rival: Candidate[], nominees: number, brought: Case): Pleading {
  const nominated = lineUp(ranked, nominees, brought, weightsOf(character, brought));
  const isOwn = ({ track }: Candidate): boolean => nominated.some((other) => other.track.id === track.id);
  return {
    agent: character.agent,
    by: "rules",
    nominations: nominated.map((candidate, position) => ({
      candidate,
      text: character.argueFor(candidate, brought, position),
    })),
    // Against all that the rival might put up; only those that it does are heard.
    objections: rival.flatMap((candidate) => {
      if (isOwn(candidate) || isAskedFor(candidate.track, brought.brief)) return [];
      const weaknesses = character.weaknessesOf(candidate, brought).filter((weakness) => weakness !== false);
      const [worst] = weaknesses.sort((a, b) => b.severity - a.severity);
      return worst ? [{ ...worst, candidate }] : [];
    }),
  };
}
