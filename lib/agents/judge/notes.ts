import { wished } from "@/lib/memory/brief";
import { allOf, countOf } from "@/lib/music/prose";
import type { Entry, Hearing } from "../debate";
import type { Case } from "../evidence/case";

/** Production wishes that a track's own facts can confirm. */
const CHECKABLE_QUALITIES = ["live", "studio", "remix", "clean", "explicit", "long", "short"];

/** What ran out, what was relaxed, and what could not be checked. */
export function notesFor(winners: Entry[], hearing: Hearing, brought: Case): string[] {
  const { brief, requirements, vocabulary } = brought;
  const relaxed = requirements.flatMap((requirement) => {
    const lacking = winners.filter(
      ({ track }) => requirement.met(track) !== true && !brief.anchors.some(({ tracks }) => tracks[0]?.id === track.id),
    );
    if (lacking.length === 0) return [];
    const titles = lacking.length === winners.length ? "these" : allOf(lacking.map(({ track }) => `“${track.title}”`));
    const isUnknown = lacking.every(({ track }) => requirement.met(track) === null);
    return isUnknown
      ? [
          `I could not check whether ${titles} ${lacking.length === 1 && titles !== "these" ? "is" : "are"} ${requirement.label}.`,
        ]
      : [`I found too few that are ${requirement.label}, so I let that go for ${titles}.`];
  });
  const unchecked = [...wished(brief, "quality"), ...wished({ wishes: brief.constraints.avoids }, "quality")].filter(
    (quality) => !CHECKABLE_QUALITIES.includes(quality),
  );
  return [
    ...(winners.length < brief.count ? [shortfall(winners, hearing, brought)] : []),
    ...relaxed,
    ...wished(brief, "activity").flatMap((activity) =>
      vocabulary.find("activity", activity) || brought.plan.by === "model"
        ? []
        : `I could not tell what suits “${activity}”, so I went by the rest.`,
    ),
    ...(brief.dials.newToMe && brief.anchors.length + brief.wishes.length === 0
      ? ["I do not know your taste yet. Like a few tracks, or import your listening history on the taste page."]
      : []),
    ...(unchecked.length > 0 && winners.length > 0
      ? [
          `No source can confirm ${allOf(unchecked.map((quality) => `“${vocabulary.label("quality", quality)}”`))} either way, so I went by genre and mood.`,
        ]
      : []),
  ];
}

function shortfall(winners: Entry[], { entries, ruledOut }: Hearing, { brief, gate, requirements }: Case): string {
  const found =
    winners.length === 0
      ? "Nothing fits"
      : `Only ${countOf(winners.length, "track")} fit${winners.length === 1 ? "s" : ""}`;
  const { onlyArtists } = brief.constraints;
  const whose = onlyArtists.length > 0 ? ` by ${allOf(onlyArtists)}` : "";
  const missed = entries.length === 0 ? [] : requirements.map(({ label }) => label);
  if (missed.length > 0) return `${found}: the sources have no more${whose} that are ${allOf(missed)}.`;
  const limits = [...new Set(ruledOut.length > 0 ? ruledOut.map(({ because }) => because) : gate.asked)].slice(0, 3);
  if (limits.length === 0) return `${found}: that is all that the sources have${whose}.`;
  return `${found}: the sources have no more${whose} that keep to ${allOf(limits.map((limit) => `“${limit}”`))}.`;
}
