import type { Choice } from "@/lib/contracts/action";
import type { Brief } from "@/lib/contracts/brief";
import type { Wish } from "@/lib/contracts/wish";
import { wished } from "@/lib/memory/brief";
import { labelOfWish, nameOfWish } from "@/lib/memory/chips";
import { mean } from "@/lib/music/numbers";
import { allOf, capitalise, countOf, numberWord } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Entry, Hearing } from "../debate";
import type { Case } from "../evidence/case";
import { energyWord } from "../evidence/facts";

/** Production wishes that a track's own facts can confirm. */
const CHECKABLE_QUALITIES = ["live", "studio", "remix", "clean", "explicit", "long", "short"];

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
  const pace = energy === null ? "" : energyWord(energy);
  const voice = brief.constraints.vocals === "none" ? "" : asked("voice");

  return [
    numberWord(count),
    [surprise && "unexpected", fame, pace, asked("mood"), brief.constraints.vocals === "none" && "instrumental"]
      .filter(Boolean)
      .join(", "),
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
  if (winners.length === 0) return `I found no ${describeRequest(brief, 0, vocabulary).replace(/^no /, "")}.`;
  const isExact = winners.every(({ misses }) => misses.length === 0);
  const request = describeRequest(brief, winners.length, vocabulary);
  const avoided = brief.constraints.avoids.slice(-3).map((wish) => labelOfWish(wish, vocabulary));
  const without = avoided.length > 0 ? `; ${avoided.join(", ")}` : "";
  if (!isExact) return `The closest I could get to ${request}${without}.`;
  return isInstead
    ? `Instead, here ${winners.length === 1 ? "is" : "are"} ${request}${without}.`
    : `${capitalise(request)}${without}.`;
}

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
  const unchecked = wished(brief, "quality").filter((quality) => !CHECKABLE_QUALITIES.includes(quality));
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
          `No source says which tracks are ${allOf(unchecked.map((quality) => `“${vocabulary.label("quality", quality)}”`))}, so I went by genre and mood.`,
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

export function followUpsFor(tracks: Track[], { brief }: Case): Choice[] {
  const [first] = tracks;
  if (!first)
    return [
      { label: "Undo", action: { type: "undo" } },
      { label: "Start over", action: { type: "start-over" } },
    ];
  const isLively = (mean(tracks.map(({ energy }) => energy)) ?? 0.5) > 0.5;
  const isObscure = (mean(tracks.map(({ popularity }) => popularity)) ?? 1) < 0.5;
  const byName = brief.constraints.onlyArtists.length > 0;
  const artist = (role: "want" | "like"): Choice["action"] => ({
    type: "wish",
    flow: "add",
    wishes: [{ type: "artist", value: first.artist, role }],
  });
  return [
    { label: "More like these", action: { type: "more" } },
    {
      label: isLively ? "Calmer" : "Livelier",
      action: { type: "adjust", axis: "energy", direction: isLively ? "less" : "more" },
    },
    byName
      ? { label: "Deeper cuts", action: { type: "recipe", prompt: "deep-cuts", values: { artist: first.artist } } }
      : {
          label: isObscure ? "Better known" : "More obscure",
          action: { type: "adjust", axis: "popularity", direction: isObscure ? "more" : "less" },
        },
    byName
      ? { label: `Artists like ${first.artist}`, action: artist("like") }
      : { label: `More by ${first.artist}`, action: artist("want") },
  ];
}
