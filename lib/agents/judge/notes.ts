import type { Wish } from "@/lib/contracts/wish";
import { wished } from "@/lib/memory/brief";
import { labelOfWish, nameOfWish } from "@/lib/memory/chips";
import { allOf, countOf } from "@/lib/music/prose";
import type { Entry, Hearing } from "../debate";
import type { Case } from "../evidence/case";
import { isAskedFor } from "../evidence/gate";
import { unplaced } from "../evidence/line-up";

/** Production wishes that a track's own facts can confirm. */
const CHECKABLE_QUALITIES = ["live", "studio", "remix", "clean", "explicit", "long", "short"];

/** What ran out, what was relaxed, and what could not be checked. */
export function notesFor(winners: Entry[], hearing: Hearing, brought: Case): string[] {
  const isShort = winners.length < brought.brief.count;
  return [
    ...(isShort ? [shortfall(winners, hearing, brought)] : []),
    ...(winners.length > 0
      ? [...emptyPlaces(winners, hearing, brought), ...relaxed(winners, brought), ...unchecked(brought)]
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
    const isAll = lacking.length > 1 && lacking.length === winners.length;
    const titles = isAll ? "these" : allOf(lacking.map(({ track }) => `“${track.title}”`));
    return lacking.every(({ track }) => met(track) === null)
      ? `I could not check whether ${titles} ${lacking.length === 1 ? "is" : "are"} ${label}.`
      : `I found too few that are ${label}, so I let that go for ${titles}.`;
  });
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

function shortfall(winners: Entry[], { entries, ruledOut }: Hearing, { brief, gate, requirements }: Case): string {
  const found =
    winners.length === 0
      ? "Nothing fits"
      : `Only ${countOf(winners.length, "track")} fit${winners.length === 1 ? "s" : ""}`;
  const { onlyArtists } = brief.constraints;
  const albums = wished(brief, "album", "want");
  const whose =
    albums.length > 0 ? ` from ${allOf(albums)}` : onlyArtists.length > 0 ? ` by ${allOf(onlyArtists)}` : "";
  const missed =
    entries.length === 0 ? [] : requirements.map(({ label }) => label).filter((label) => ` ${label}` !== whose);
  if (missed.length > 0) return `${found}: the sources have no more${whose} that are ${allOf(missed)}.`;
  const limits = [...new Set(ruledOut.length > 0 ? ruledOut.map(({ because }) => because) : gate.asked)].slice(0, 3);
  if (limits.length === 0) return `${found}: that is all that the sources have${whose}.`;
  return `${found}: the sources have no more${whose} that keep to ${allOf(limits.map((limit) => `“${limit}”`))}.`;
}
