import type { Wish } from "@/lib/contracts/wish";
import { seedsOf, wished } from "@/lib/memory/brief";
import { labelOfWish, nameOfWish } from "@/lib/memory/chips";
import { allOf, anyOf, countOf } from "@/lib/music/prose";
import { songKey } from "@/lib/music/track";
import type { Entry, Hearing } from "../debate";
import { distantOf } from "../evidence/assess";
import type { Case } from "../evidence/case";
import { isAskedFor } from "../evidence/gate";
import { unplaced } from "../evidence/line-up";
import { CHECKABLE_QUALITIES } from "../evidence/requirements";
import { bearingOn, DIALS } from "./dials";

const LIMITS_NAMED = 3;
/** One track this far from a dial is pointed out, even when the answer as a whole is near it. */
const STRAY_MARGIN = 0.35;
const OFF_THE_DIAL = {
  energy: { above: "more energetic", below: "calmer" },
  valence: { above: "brighter", below: "darker" },
};

/** What ran out, what was relaxed, and what could not be checked. */
export function notesFor(winners: Entry[], hearing: Hearing, brought: Case): string[] {
  const isShort = winners.length < brought.brief.count;
  return [
    ...(isShort ? [shortfall(winners, hearing, brought)] : []),
    ...(winners.length > 0
      ? [
          ...emptyPlaces(winners, hearing, brought),
          ...relaxed(winners, brought),
          ...looseLikeness(winners, brought),
          ...missedDials(winners, brought),
          ...unchecked(brought),
        ]
      : []),
  ];
}

function emptyPlaces(winners: Entry[], { ruledOut }: Hearing, { brief, vocabulary }: Case): string[] {
  // A swap asks for one track on purpose.
  const isRoomForAll = brief.count >= brief.anchors.length;
  return (isRoomForAll ? unplaced(brief, winners) : []).map(({ wish, artist }) => {
    const limit = ruledOut.find((track) => track.artist === artist.name)?.because;
    const name = wish.type === "artist" ? `anything by ${wish.value}` : nameOfWish(wish, vocabulary);
    return `I could not include ${name}${limit ? ` and keep to “${limit}”` : ""}.`;
  });
}

function relaxed(winners: Entry[], { brief, requirements }: Case): string[] {
  return requirements.flatMap(({ label, met }) => {
    const lacking = winners.filter(({ track }) => met(track) !== true && !isAskedFor(track, brief));
    if (lacking.length === 0) return [];
    const titles = titlesOf(lacking, winners);
    return lacking.every(({ track }) => met(track) === null)
      ? `I could not check whether ${titles} ${lacking.length === 1 ? "is" : "are"} ${label}.`
      : `I found too few that are ${label}, so I let that go for ${titles}.`;
  });
}

function looseLikeness(winners: Entry[], { brief }: Case): string[] {
  const distant = distantOf(winners, brief);
  if (distant.length === 0 || brief.dials.likeness?.closeness === "loose") return [];
  const seeds = anyOf([...new Set(seedsOf(brief).map(({ artist }) => artist.name))]);
  return [`I found too few close to ${seeds} that fit, so I went further afield for ${titlesOf(distant, winners)}.`];
}

function missedDials(winners: Entry[], { brief }: Case): string[] {
  return DIALS.flatMap((dial) =>
    (["above", "below"] as const).flatMap((side) => {
      const off = `${OFF_THE_DIAL[dial][side]} than you asked for.`;
      if (bearingOn(dial, brief, winners) === side) return `What I found is ${off}`;
      const strays = winners.filter((winner) => bearingOn(dial, brief, [winner], STRAY_MARGIN) === side);
      return strays.length > 0 ? `${titlesOf(strays, winners)} ${strays.length === 1 ? "is" : "are"} ${off}` : [];
    }),
  );
}

function titlesOf(some: Entry[], winners: Entry[]): string {
  const isAll = some.length > 1 && some.length === winners.length;
  return isAll ? "these" : allOf(some.map(({ track }) => `“${track.title}”`));
}

function unchecked({ brief, plan, vocabulary }: Case): string[] {
  const isUncheckable = ({ type, value, role }: Wish): boolean =>
    type === "quality"
      ? !CHECKABLE_QUALITIES.includes(value)
      : role === "avoid" && (type === "instrument" || type === "theme");
  const doubtful = [...brief.wishes, ...brief.constraints.avoids].filter(isUncheckable).slice(-3);
  const occasions =
    plan.by === "model" ? [] : wished(brief, "activity").filter((name) => !vocabulary.find("activity", name));
  const isStranger = brief.dials.newToMe && brief.anchors.length + brief.wishes.length === 0;
  return [
    doubtful.length > 0 &&
      `No source can vouch for ${allOf(doubtful.map((wish) => `“${labelOfWish(wish, vocabulary)}”`))}, so I went by what is known of each artist.`,
    ...occasions.map((name) => `I could not tell what suits “${name}”, so I went by the rest.`),
    isStranger &&
      "I do not know your taste yet. Like a few tracks, or import your listening history on the taste page.",
  ].filter((note) => note !== false);
}

function shortfall(winners: Entry[], hearing: Hearing, brought: Case): string {
  const { length } = winners;
  const found = length === 0 ? "Nothing fits" : `Only ${countOf(length, "track")} ${length === 1 ? "fits" : "fit"}`;
  return `${found}: ${whatRanOut(length > 0, hearing, brought)}.`;
}

function whatRanOut(foundSome: boolean, { entries, ruledOut }: Hearing, { brief, gate, requirements }: Case): string {
  const { onlyArtists } = brief.constraints;
  const albums = wished(brief, "album", "want");
  const whose =
    albums.length > 0 ? ` from ${allOf(albums)}` : onlyArtists.length > 0 ? ` by ${allOf(onlyArtists)}` : "";
  const spent = new Set(brief.constraints.spent);
  const unheard = ruledOut.filter(({ id }) => !spent.has(songKey(id)));
  const limits = new Set(ruledOut.length > 0 ? unheard.map(({ because }) => because) : gate.asked);
  const hasHadSome = ruledOut.some(({ because }) => !limits.has(because));
  const none = `the sources have no ${foundSome || hasHadSome ? "more" : "tracks"}${whose}`;

  const missed = requirements.map(({ label }) => label).filter((label) => ` ${label}` !== whose);
  if (entries.length > 0 && missed.length > 0) {
    return `${none} that are ${allOf(missed)}${gate.asked.length > 0 ? ` and ${keepTo(gate.asked)}` : ""}`;
  }
  if (limits.size > 0) return `${none} that ${keepTo([...limits])}`;
  return hasHadSome ? `you have had ${foundSome ? "all the others" : "all"} that I could find${whose}` : none;
}

function keepTo(limits: string[]): string {
  return `keep to ${allOf([...new Set(limits)].slice(0, LIMITS_NAMED).map((limit) => `“${limit}”`))}`;
}
