import type { Criterion } from "@/lib/contracts/query";
import type { Trace } from "@/lib/contracts/trace";
import { allOf, anyOf, countOf } from "@/lib/music/prose";
import { labelOf, nameOf, quote } from "@/lib/query/criterion";
import { fieldOf } from "@/lib/query/fields";
import { alternativesOf, isAskedByName, isBan, isName, wants } from "@/lib/query/kinds";
import type { Candidate } from "@/lib/ranking/candidate";
import { BLOCKS } from "@/lib/ranking/features";
import { HAD_ALREADY } from "@/lib/ranking/gate";
import type { Ranker } from "@/lib/ranking/ranker";
import type { Shortcoming } from "@/lib/ranking/shortcomings";

type RuledOut = Trace["ruledOut"];

const BANS_NAMED = 3;

/** What ran out, what gave way, and what could not be checked. */
export function notesFor(
  winners: Candidate[],
  shortcomings: Shortcoming[],
  ruledOut: RuledOut,
  ranker: Ranker,
): string[] {
  const { brief } = ranker;
  const isStranger = wants(brief, "newToMe") && brief.criteria.every((own) => isBan(own) || fieldOf(own).isDial);
  return [
    winners.length < brief.count && shortfall(winners.length, shortcomings, ruledOut, ranker),
    ...shortcomings.map((shortcoming) => noteOn(shortcoming, winners, ruledOut, ranker)),
    isStranger &&
      "I do not know your taste yet. Like a few tracks, or import your listening history on the taste page.",
  ].filter((note) => note !== false);
}

function noteOn(
  { kind, criteria, picks }: Shortcoming,
  winners: Candidate[],
  ruledOut: RuledOut,
  ranker: Ranker,
): string | false {
  const { vocabulary, anchors } = ranker;
  const [first] = criteria;
  // A block is private, and a guess at the listener's words was no promise.
  if (!first || first.origin === "profile" || (first.strength === "lean" && kind !== "unplaced")) return false;
  const quoted = criteria.map((own) => quote(own, vocabulary));
  const titles =
    picks.length > 1 && picks.length === winners.length ? "these" : allOf(picks.map(({ track }) => `“${track.title}”`));
  switch (kind) {
    case "uncheckable":
      return `I could not check ${allOf(quoted)}: my sources do not say. I went by the rest.`;
    case "unknown":
      return [
        `I could not check ${anyOf(quoted)} for ${titles}.`,
        fieldOf(first).doubt ?? fieldOf(first).scarcity ?? [],
      ]
        .flat()
        .join(" ");
    case "unmet":
      return isName(first) && first.op !== "not"
        ? `I found too few close to ${anyOf(criteria.map((own) => nameOf(own, vocabulary)))} that fit, so I went further afield for ${titles}.`
        : `Too few tracks fit ${anyOf(quoted)}, so I let that go for ${titles}.`;
    case "unplaced": {
      const artist = anchors.find(({ criterion }) => criterion === first)?.artist.name;
      const limit = ruledOut.find((track) => track.artist === artist)?.because;
      const what = first.field === "artist" ? `anything by ${nameOf(first, vocabulary)}` : quoted.join(" with ");
      return `I could not include ${what}${limit ? ` and keep to ${limit}` : ""}.`;
    }
  }
}

function shortfall(found: number, shortcomings: Shortcoming[], ruledOut: RuledOut, ranker: Ranker): string {
  const { brief, plan, vocabulary } = ranker;
  const waived = shortcomings.flatMap(({ kind, criteria }) => (kind === "unplaced" ? [] : criteria));
  const asked = brief.criteria.filter(
    (own) => own.origin !== "profile" && own.strength !== "lean" && !waived.includes(own),
  );
  const [all, bans] = [asked.filter((own) => !isBan(own)), asked.filter(isBan).slice(-BANS_NAMED)];
  // Any other wish would have given way before the answer came out empty.
  const musts = all.filter(({ strength }) => strength === "must");
  const wishes = found === 0 && musts.length > 0 ? musts : all;
  const isBlamed = (label: string): boolean => ruledOut.some(({ because }) => because === label);
  const quoted = (criteria: Criterion[]): string[] => criteria.map((own) => quote(own, vocabulary));
  const shared = [...wishes, ...bans].filter(({ group }) => group === undefined);
  const groups = alternativesOf(wishes.filter((own) => !shared.includes(own))).map((own) => quoted(own).join(" with "));
  const limits = [...quoted(shared), isBlamed(BLOCKS) ? BLOCKS : "", anyOf(groups)].filter(Boolean);
  const isUsedUp = isBlamed(HAD_ALREADY) && ruledOut.every(({ because }) => because === HAD_ALREADY);
  const whose = wishes.every(isAskedByName) ? allOf(wishes.map((own) => labelOf(own, vocabulary))) : "";
  // An answer has only so many tracks of each artist, who may well have more.
  const isCapped = found > 0 && plan.diversity.perArtist < brief.count;
  const none = isCapped ? "no other artists with tracks" : found > 0 || isBlamed(HAD_ALREADY) ? "no more" : "no tracks";
  const cause =
    isUsedUp && whose
      ? `you have had ${found > 0 ? "all the others" : "all"} that I could find ${whose}`
      : `the sources have ${none}${limits.length > 0 ? ` that keep to ${allOf(limits)}` : ""}`;
  const count = found === 0 ? "Nothing fits" : `Only ${countOf(found, "track")} ${found === 1 ? "fits" : "fit"}`;
  return [`${count}: ${cause}.`, ...new Set(wishes.flatMap((own) => fieldOf(own).scarcity ?? []))].join(" ");
}
