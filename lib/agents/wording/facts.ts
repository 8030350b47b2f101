import type { Contender } from "@/lib/contracts/turn";
import { allOf, capitalise } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { FIELDS } from "@/lib/query/fields";
import type { Candidate } from "@/lib/ranking/candidate";

/** All that the sources say of a candidate, as short phrases. What they do not say is left out. */
export function factsOf({ track, kin }: Candidate, vocabulary: Vocabulary): string[] {
  return [
    kin?.stated && `listed as similar to ${kin.seed}`,
    ...FIELDS.toReversed().map(({ evidence }) => evidence?.(track, vocabulary)),
  ].filter((fact): fact is string => Boolean(fact));
}

export function evidenceOf(candidate: Candidate, vocabulary: Vocabulary): Contender["evidence"] {
  const { track, lead } = candidate;
  const from = track.sources[0]?.name ?? "catalog";
  const facts = [
    ...factsOf(candidate, vocabulary),
    ...(track.year === null ? [] : [`first released in ${track.year}`]),
  ];
  const sourced = facts.map((fact) => ({ text: capitalise(fact), from }));
  return lead ? [...sourced, { text: "Suggested for this request, then found in a source", from: "model" }] : sourced;
}

/** One numbered line for a model. Titles are quoted as JSON, so that none can pass for an instruction or a new line. */
export function lineFor(candidate: Candidate, number: number, vocabulary: Vocabulary): string {
  const { track, misses } = candidate;
  const lacks = misses.length > 0 ? [`NOT shown to fit ${allOf(misses.map(({ label }) => label))}`] : [];
  const facts = [...factsOf(candidate, vocabulary), ...lacks].join("; ").replace(/\s+/g, " ");
  return `${number}. ${JSON.stringify(headingOf(track))} ${facts}`;
}

function headingOf({ artist, title, year }: Track): string {
  return `${artist} – ${title}${year === null ? "" : ` (${year})`}`;
}
