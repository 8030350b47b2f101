import type { Brief } from "@/lib/contracts/brief";
import type { Wish } from "@/lib/contracts/wish";
import { labelOfWish, nameOfWish } from "@/lib/memory/chips";
import { FAMOUS } from "@/lib/music/popularity";
import { allOf, capitalise, numberWord } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Entry } from "../debate";
import type { Case } from "../evidence/case";
import { energyWord } from "../evidence/facts";
import { unplaced } from "../evidence/line-up";

/** The request in one phrase: "three sad shoegaze tracks from the 1990s". */
export function describeRequest(brief: Brief, count: number, vocabulary: Vocabulary): string {
  const names = (wishes: Wish[]): string => allOf(wishes.map((wish) => nameOfWish(wish, vocabulary)));
  const asked = (type: Wish["type"], isBlend = false): string =>
    names(
      brief.wishes.filter(
        (wish) =>
          wish.type === type &&
          (type !== "mood" || vocabulary.find(type, wish.value)) &&
          (type !== "genre" || (wish.role === "blend") === isBlend),
      ),
    );
  const anchored = (test: (wish: Wish) => boolean): string => names(brief.anchors.map(({ wish }) => wish).filter(test));
  const after = (word: string, phrase: string | null): string => (phrase ? `${word} ${phrase}` : "");
  const { obscurity, deepCuts, soundtrack, surprise, newToMe, energy } = brief.dials;
  const fame = obscurity === null ? "" : obscurity > 0.6 ? "lesser-known" : obscurity < 0.4 ? "well-known" : "";
  const pace = energy === null || (energy >= 0.4 && energy < 0.7) ? "" : energyWord(energy);
  const voice = brief.constraints.vocals === "none" ? "" : asked("voice");

  return [
    numberWord(count),
    [surprise && "unexpected", fame, pace, asked("mood"), brief.constraints.vocals === "none" && "instrumental"]
      .filter(Boolean)
      .join(", "),
    brief.wishes.some(({ type, value }) => type === "quality" && value === "live") ? "live" : "",
    asked("genre"),
    `${deepCuts ? "deep cut" : "track"}${count === 1 ? "" : "s"}`,
    after(
      "starting with",
      anchored(({ type, role }) => type === "track" && role === "want"),
    ),
    after(
      "by",
      anchored(({ type, role }) => type === "artist" && role === "want"),
    ),
    after("from", anchored(({ type, role }) => type === "album" && role === "want") || soundtrack),
    after(
      "in the vein of",
      anchored(({ role }) => role !== "want"),
    ),
    after("with more", asked("genre", true)),
    after("from", asked("place")),
    after(
      "from",
      asked("era")
        .replace(/^(?=\d{3}0s)/, "the ")
        .replace(/^up to/, "the years up to"),
    ),
    after("in", asked("language")),
    after("with", allOf([voice, asked("instrument")].filter(Boolean))),
    after("about", asked("theme")),
    after(
      "for",
      names(brief.wishes.filter(({ type, value }) => type === "activity" && vocabulary.find(type, value)).slice(-1)),
    ),
    newToMe ? "that should be new to you" : "",
  ]
    .filter(Boolean)
    .join(" ");
}

export function replyFor(winners: Entry[], { brief, vocabulary }: Case, isInstead: boolean): string {
  if (winners.length === 0) return `I found ${describeRequest(brief, 0, vocabulary)}.`;
  const delivered = asDelivered(brief, winners);
  const request = describeRequest(delivered, winners.length, vocabulary);
  const avoids = brief.constraints.avoids.filter(({ type }) => type !== "voice").slice(-3);
  const without = avoids.map((wish) => `; ${labelOfWish(wish, vocabulary)}`).join("");
  if (winners.some(({ misses }) => misses.length > 0)) return `The closest I could get to ${request}${without}.`;
  return isInstead || (delivered.anchors.length === 0 && brief.anchors.length > 0)
    ? `Instead, here ${winners.length === 1 ? "is" : "are"} ${request}${without}.`
    : `${capitalise(request)}${without}.`;
}

/** The brief without what the winners do not bear out, so that the reply claims none of it. */
function asDelivered(brief: Brief, winners: Entry[]): Brief {
  const empty = unplaced(brief, winners);
  const { obscurity } = brief.dials;
  const fames = winners.map(({ track }) => track.popularity);
  const isAsKnown = fames.every((fame) => fame !== null && ((obscurity ?? 0) > 0.5 ? fame < FAMOUS : fame >= FAMOUS));
  return {
    ...brief,
    anchors: brief.anchors.filter((anchor) => !empty.includes(anchor)),
    dials: { ...brief.dials, obscurity: isAsKnown ? obscurity : null },
  };
}
