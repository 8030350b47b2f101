import type { Criterion, Query } from "@/lib/contracts/query";
import { allOf, capitalise, describeWork, numberWord } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import { isSameQuery, labelOf } from "@/lib/query/criterion";
import { describeRequest, listQualifiers, phrasesOf } from "@/lib/query/describe";
import { isBan, isName, seedsOf, wanted } from "@/lib/query/kinds";
import type { Candidate } from "@/lib/ranking/candidate";
import { isUncheckable } from "@/lib/ranking/features";
import type { Ranker } from "@/lib/ranking/ranker";
import type { Shortcoming } from "@/lib/ranking/shortcomings";

/** `isInstead` when something named was not found, so that the tracks are a substitute. */
type Setting = { query: Query; before: Query; isInstead: boolean; shortcomings: Shortcoming[] };

/** With more than this, what is unchanged goes into a sentence of its own. */
const QUALIFIERS_IN_ONE_BREATH = 2;
const BANS_RECALLED = 3;

/** To a swap or a fill, whose query is not the listener's. */
export function replyAside(picks: Track[], isSwap: boolean): string {
  if (isSwap) return `Swapped in ${allOf(picks.map(describeWork))}.`;
  return `${capitalise(numberWord(picks.length))} more to go with the playlist.`;
}

/** Claims only what every track bears out. The notes have the rest. */
export function replyFor(winners: Candidate[], ranker: Ranker, setting: Setting): string {
  const { query, before, isInstead, shortcomings } = setting;
  const { brief, vocabulary } = ranker;
  const isMore = !isInstead && isSameQuery(query, before);
  const checkable = brief.criteria.filter((own) => !isUncheckable(own, ranker));
  const said = { count: winners.length, vocabulary, isMore };
  if (winners.length === 0) return `I found ${describeRequest({ ...said, criteria: checkable })}.`;

  // One track outside every group makes the list of groups untrue.
  const isStray = shortcomings.some(({ criteria, picks }) => picks.length > 0 && criteria[0]?.group !== undefined);
  const fallsShort = (own: Criterion): boolean =>
    (isStray && own.group !== undefined) || shortcomings.some(({ criteria }) => criteria.includes(own));
  const seeds = seedsOf(brief).map(({ criterion }) => criterion);
  const isLoose = seeds.some(fallsShort) || wanted(brief, "likeness").includes("loose");
  const met = checkable.filter(
    (own) => !fallsShort(own) || (own.op === "near" && (isName(own) || own.strength === "lean")),
  );
  const isLong = phrasesOf(met, vocabulary).qualifiers.length > QUALIFIERS_IN_ONE_BREATH;
  const isUnchanged = (own: Criterion): boolean =>
    isLong && own.age > 0 && own.group === undefined && phrasesOf([own], vocabulary).qualifiers.length > 0;
  const news = describeRequest({ ...said, criteria: met.filter((own) => !isUnchanged(own)) });
  const unchanged = listQualifiers(phrasesOf(met.filter(isUnchanged), vocabulary).qualifiers);
  const bans = met.filter((own) => isBan(own) && own.origin !== "profile").slice(-BANS_RECALLED);
  const isSubstitute = isInstead || (brief.anchors.length > 0 && !met.some((own) => isName(own) && own.op !== "not"));
  const isMissed = shortcomings.some(
    ({ kind, criteria }) => kind === "unmet" && criteria.every((own) => !isName(own) && own.strength !== "lean"),
  );
  return [
    isSubstitute ? `instead, here ${winners.length === 1 ? "is" : "are"} ${news}` : news,
    unchanged && `still ${unchanged}`,
    allOf(bans.map((ban) => labelOf(ban, vocabulary))),
    (isMissed || (met.length === 0 && checkable.length > 0)) && "that is as near as I could get",
  ]
    .flatMap((sentence) => (sentence ? `${capitalise(sentence)}.` : []))
    .join(" ")
    .replace(/in the (?:same )?vein/, isLoose ? "loosely $&" : "$&");
}
