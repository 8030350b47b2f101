import type { Criterion } from "@/lib/contracts/query";
import { isAskedByName, isName } from "@/lib/query/kinds";
import type { Candidate } from "./candidate";
import { isUncheckable, meets, surelyMeets } from "./features";
import { isAskedFor } from "./gate";
import { placesOf } from "./line-up";
import type { Ranker } from "./ranker";

/** Where an answer falls short of some criteria. `picks` are the tracks concerned, or none when it is the whole answer. */
export type Shortcoming = {
  kind: "unmet" | "unknown" | "uncheckable" | "unplaced";
  criteria: Criterion[];
  picks: Candidate[];
};

/** Every wish that the picks do not surely meet. The reply claims none of these, and the notes name them all. */
export function shortcomingsOf(picks: Candidate[], ranker: Ranker): Shortcoming[] {
  const all: Shortcoming[] = [];
  const note = (kind: Shortcoming["kind"], criteria: Criterion[], pick?: Candidate): void => {
    const known = all.find((other) => other.kind === kind && other.criteria[0] === criteria[0]);
    if (known && pick) known.picks.push(pick);
    else if (!known) all.push({ kind, criteria, picks: pick ? [pick] : [] });
  };
  for (const pick of picks) {
    const { track, alternative, misses } = pick;
    for (const feature of alternative.features) {
      const { criteria } = feature;
      // What is only implied was never promised, and a song asked for by name is wanted as it is.
      const isPromised = criteria.some(
        (own) => own.weight === undefined && !(isAskedByName(own) && own.strength === "lean"),
      );
      if (!isPromised || surelyMeets(feature, track) || (feature.strength !== "must" && isAskedFor(track, ranker)))
        continue;
      note(meets(feature, track) === false ? "unmet" : "unknown", criteria, pick);
    }
    for (const { criteria } of misses)
      if (criteria.some((own) => isName(own) && own.op !== "not")) note("unmet", criteria, pick);
  }
  const uncheckable = ranker.brief.criteria.filter((own) => isUncheckable(own, ranker));
  if (uncheckable.length > 0) note("uncheckable", uncheckable);
  for (const { criteria, isFilledBy } of picks.length > 0 ? placesOf(ranker) : []) {
    const isSeed = criteria.some((own) => isName(own) && own.op === "near");
    const isNamed = all.some(
      (other) => other.picks.length === picks.length && criteria.every((own) => other.criteria.includes(own)),
    );
    if (!isSeed && !isNamed && !picks.some(isFilledBy)) all.push({ kind: "unplaced", criteria, picks: [] });
  }
  return all;
}
