import type { Brief } from "@/lib/contracts/brief";
import type { Topic } from "@/lib/contracts/memory";
import { type Wish, wishId } from "@/lib/contracts/wish";
import { labelOfWish } from "@/lib/memory/chips";
import { isSameTopic } from "@/lib/memory/memory";
import { FAMOUS } from "@/lib/music/popularity";
import { allOf, capitalise } from "@/lib/music/prose";
import { DEEP_CUT } from "@/lib/music/track";
import type { Entry } from "../debate";
import { distantOf } from "../evidence/assess";
import type { Case } from "../evidence/case";
import { unplaced } from "../evidence/line-up";
import { type Asked, describeRequest, listQualifiers, type Qualifier, qualifiersOf } from "../request-phrase";
import { bearingOn, type Dial } from "./dials";

/** `isInstead` when something named was not found, so that the tracks are a substitute. */
type Setting = { before: Topic; isInstead: boolean };

/** With more than this, what is unchanged goes into a sentence of its own. */
const QUALIFIERS_IN_ONE_BREATH = 2;
const AVOIDS_RECALLED = 3;

export function replyFor(winners: Entry[], { brief, vocabulary }: Case, { before, isInstead }: Setting): string {
  const { wishes, dials, constraints } = brief;
  const isMore = !isInstead && isSameTopic({ wishes, dials, avoids: constraints.avoids }, before);
  if (winners.length === 0) return `I found ${describeRequest({ brief, count: 0, vocabulary, isMore })}.`;

  const asked = { brief: asDelivered(brief, winners), count: winners.length, vocabulary, isMore };
  const avoids = constraints.avoids.filter(({ type }) => type !== "voice").slice(-AVOIDS_RECALLED);
  const without = allOf(avoids.map((wish) => labelOfWish(wish, vocabulary)));
  const isSubstitute = isInstead || (asked.brief.anchors.length === 0 && brief.anchors.length > 0);
  const lead = isSubstitute ? `Instead, here ${winners.length === 1 ? "is" : "are"} ` : "";
  const [news, unchanged] = newsFirst(asked, before);
  const isNearMiss = winners.some(({ misses }) => misses.length > 0);
  return [lead + news, unchanged, without, isNearMiss ? "that is as near as I could get" : ""]
    .filter(Boolean)
    .map((sentence) => `${capitalise(sentence)}.`)
    .join(" ");
}

/** A long request as two sentences: what this turn changed, then what still holds. */
function newsFirst(asked: Asked, before: Topic): [string, string] {
  const qualifiers = qualifiersOf(asked);
  const isOld = (wish: Wish): boolean =>
    before.wishes.some((old) => old.role === wish.role && wishId(old) === wishId(wish));
  const isUnchanged = ({ types }: Qualifier): boolean => {
    const wishes = asked.brief.wishes.filter(({ type }) => types.includes(type));
    return wishes.length > 0 && wishes.every(isOld);
  };
  const unchanged = qualifiers.length > QUALIFIERS_IN_ONE_BREATH ? qualifiers.filter(isUnchanged) : [];
  const changed = qualifiers.filter((qualifier) => !unchanged.includes(qualifier));
  return [describeRequest(asked, changed), unchanged.length > 0 ? `still ${listQualifiers(unchanged)}` : ""];
}

/** The brief without what the winners do not bear out, so that the reply claims none of it. */
function asDelivered(brief: Brief, winners: Entry[]): Brief {
  const empty = unplaced(brief, winners);
  const { obscurity } = brief.dials;
  const fames = winners.map(({ track }) => track.popularity);
  const isAsKnown = fames.every((fame) => fame !== null && ((obscurity ?? 0) > 0.5 ? fame < FAMOUS : fame >= FAMOUS));
  const reached = (dial: Dial): number | null =>
    bearingOn(dial, brief, winners) === "near" ? brief.dials[dial] : null;
  const areMost = (some: Entry[]): boolean => some.length > winners.length / 2;
  return {
    ...brief,
    wishes: brief.wishes.filter((wish) => !areMost(winners.filter((winner) => misses(winner, wish)))),
    anchors: brief.anchors.filter((anchor) => !empty.includes(anchor)),
    dials: {
      ...brief.dials,
      obscurity: isAsKnown ? obscurity : null,
      deepCuts: brief.dials.deepCuts && winners.some(({ track }) => (track.standing ?? 0) <= DEEP_CUT),
      likeness: areMost(distantOf(winners, brief)) ? { closeness: "loose", aspects: [] } : brief.dials.likeness,
      energy: reached("energy"),
      valence: reached("valence"),
    },
  };
}

function misses(winner: Entry, { type, role }: Wish): boolean {
  return winner.misses.some(({ covers }) => covers?.type === type && (covers.role ?? role) === role);
}
