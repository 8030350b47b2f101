import { MAX_COUNT, PLAYLIST_COUNT } from "@/lib/contracts/query";
import type { Adjustment, Likeness, Preferences } from "@/lib/contracts/understanding";
import { clamp } from "@/lib/music/numbers";
import type { Cues } from "./cues";
import type { Hit, Line } from "./line";
import { LINK } from "./tokens";

/** Takes cues off a line one after another, so that no word is read twice: "same energy" is not a mood. */
class Taker {
  constructor(public line: Line) {}

  take(cue: RegExp, key = "#read"): Hit[] {
    const hits = this.line.find(cue);
    this.line = this.line.masked(hits.map(({ span }) => ({ key, span })));
    return hits;
  }

  took(cue: RegExp, key?: string): boolean {
    return this.take(cue, key).length > 0;
  }
}

/** The wishes that are not things, and the line without their words. */
export function readPreferences(
  text: string,
  line: Line,
  cues: Cues,
  midTopic: boolean,
): { preferences: Omit<Preferences, "soundtrack" | "kindred" | "limits">; rest: Line } {
  const { flags, marks } = cues.preferences;
  const taker = new Taker(line);
  const newToMe = taker.took(flags.newToMe);
  // Taken, so that the "no" of "no I meant" negates nothing.
  const correction = taker.took(marks.correction);
  const deepCuts = taker.took(flags.deepCuts);
  const surprise = taker.took(flags.surprise);
  const period = taker.took(flags.early) ? "early" : taker.took(flags.late) ? "late" : null;
  const adjustments = takeAdjustments(
    text,
    taker,
    cues.preferences.adjustments.filter((cue) => midTopic || !cue.midTopic),
  );
  const preferences = {
    novelty: takeNovelty(taker, adjustments, cues),
    newToMe,
    deepCuts,
    surprise,
    likeness: takeLikeness(taker, cues),
    adjustments,
    period,
    count: readCount(line, cues),
    forever: line.has(marks.forever),
    correction,
    links: line.units.filter((unit) => unit.key === LINK).map((unit) => text.slice(...unit.span)),
  } as const;
  return { preferences, rest: taker.line };
}

/** "Less whiny": a change towards a mood that the vocabulary lacks, kept so that the answer can own up to it. */
export function findUnplaced(text: string, line: Line, cues: Cues): Adjustment[] {
  return line.find(cues.preferences.marks.unplaced).map(({ span, words }) => ({
    text: text.slice(...span),
    axis: "mood",
    direction: words.startsWith("more") ? "more" : "less",
    value: null,
  }));
}

function takeAdjustments(text: string, taker: Taker, cues: Cues["preferences"]["adjustments"]): Adjustment[] {
  return cues.flatMap(({ say, axis, direction, likens }) =>
    taker
      .take(say, likens ? "#like" : undefined)
      .map(({ span }) => ({ text: text.slice(...span), axis, direction, value: null })),
  );
}

function takeNovelty(taker: Taker, adjustments: readonly Adjustment[], cues: Cues): Preferences["novelty"] {
  const shift = adjustments.find(({ axis }) => axis === "popularity")?.direction;
  if (taker.took(cues.preferences.flags.obscure) || shift === "less") return "obscure";
  return taker.took(cues.preferences.flags.familiar) || shift === "more" ? "familiar" : null;
}

function takeLikeness(taker: Taker, cues: Cues): Likeness | null {
  const { closeness, aspects } = cues.preferences;
  const degree = (["exact", "loose"] as const).find((name) => closeness[name] && taker.line.has(closeness[name]));
  const named = (Object.keys(aspects) as Likeness["aspects"]).filter((name) => taker.took(aspects[name], "#like"));
  return degree || named.length > 0 ? { closeness: degree ?? "close", aspects: named } : null;
}

function readCount(line: Line, cues: Cues): number | null {
  const [hit] = line.find(cues.preferences.marks.count);
  const counts = (hit?.words ?? "")
    .split(" ")
    .flatMap((word) => cues.words.numbers.get(word) ?? (/^\d+$/.test(word) ? Number(word) : []));
  // "Twenty five" is two words.
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (counts.length > 0) return clamp(total, 1, MAX_COUNT);
  return line.has(cues.preferences.marks.playlist) ? PLAYLIST_COUNT : null;
}
