import type { Choice } from "@/lib/contracts/action";
import type { Edit, Query } from "@/lib/contracts/query";
import type { Trace } from "@/lib/contracts/trace";
import { mean } from "@/lib/music/numbers";
import type { Track } from "@/lib/music/track";
import { chipIdOf, labelOf, nameOf, quote } from "@/lib/query/criterion";
import { isBan, onlyFrom, wants } from "@/lib/query/kinds";
import type { Ranker } from "@/lib/ranking/ranker";
import { WIDEN } from "../planner/replies";

const DROPS_OFFERED = 2;

/** `query` is the one that the buttons will edit. */
type Outcome = { isShort: boolean; query: Query; ruledOut: Trace["ruledOut"] };

export function followUpsFor(tracks: Track[], { isShort, query, ruledOut }: Outcome, ranker: Ranker): Choice[] {
  const [first] = tracks;
  const named = onlyFrom(ranker)[0]?.artist.name;
  if (!first || isShort) {
    const ways = [...widening(query, ruledOut, ranker), ...(named ? [artistsLike(named)] : [])];
    return first
      ? ways
      : [...ways, { label: "Undo", action: { type: "undo" } }, { label: "Start over", action: { type: "start-over" } }];
  }
  const more: Choice[] = [{ label: "More like these", action: { type: "more" } }, paceChoice(tracks)];
  if (!named) return [...more, fameChoice(tracks), artistChoice(`More by ${first.artist}`, first.artist, "want")];
  const deeper: Choice = {
    label: "Deeper cuts",
    action: { type: "recipe", prompt: "deep-cuts", values: { artist: first.artist } },
  };
  return [...more, ...(wants(ranker.brief, "deepCuts") ? [] : [deeper]), artistsLike(first.artist)];
}

/** One press allows near misses on every limit but a ban, and others drop a ban that kept tracks out, or a wish. */
function widening({ criteria }: Query, ruledOut: Outcome["ruledOut"], { vocabulary }: Ranker): Choice[] {
  const wishes = criteria.filter((own) => !isBan(own) && own.strength !== "lean");
  const limits = wishes.filter(({ strength }) => strength === "must");
  const edits = limits.map((own): Edit => ({ type: "shift", target: chipIdOf(own), direction: "looser" }));
  const bans = criteria.filter(
    (own) => isBan(own) && ruledOut.some(({ because }) => because === quote(own, vocabulary)),
  );
  const oldestFirst = (limits.length > 0 ? limits : wishes).toSorted((a, b) => b.age - a.age);
  const drops = [...bans, ...(wishes.length > 1 ? oldestFirst : [])].slice(0, DROPS_OFFERED);
  return [
    ...(edits.length > 0 ? [{ label: WIDEN, action: { type: "edit" as const, edits } }] : []),
    ...drops.map(
      (own): Choice => ({
        label: isBan(own) ? `Allow ${nameOf(own, vocabulary)}` : `Without “${labelOf(own, vocabulary)}”`,
        action: { type: "remove-chip", chipId: chipIdOf(own) },
      }),
    ),
  ];
}

function paceChoice(tracks: Track[]): Choice {
  const isLively = (mean(tracks.map(({ energy }) => energy)) ?? 0.5) > 0.5;
  return {
    label: isLively ? "Calmer" : "Livelier",
    action: { type: "adjust", axis: "energy", direction: isLively ? "less" : "more" },
  };
}

function fameChoice(tracks: Track[]): Choice {
  const isObscure = (mean(tracks.map(({ popularity }) => popularity)) ?? 1) < 0.5;
  return {
    label: isObscure ? "Better known" : "More obscure",
    action: { type: "adjust", axis: "popularity", direction: isObscure ? "more" : "less" },
  };
}

function artistsLike(artist: string): Choice {
  return artistChoice(`Artists like ${artist}`, artist, "like");
}

function artistChoice(label: string, artist: string, role: "want" | "like"): Choice {
  return { label, action: { type: "wish", flow: "add", wishes: [{ type: "artist", value: artist, role }] } };
}
