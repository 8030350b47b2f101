import type { Criterion } from "@/lib/contracts/query";
import { creditedKeys } from "@/lib/music/credits";
import { nameKey, sameName } from "@/lib/music/names";
import { mean } from "@/lib/music/numbers";
import { type Track, type Work, workSchema } from "@/lib/music/track";
import { TERM_KINDS, type Term } from "@/lib/music/vocabulary";
import { wishIdOf } from "@/lib/query/criterion";
import { vocabulary } from "@/testing/data";
import type { Case, Held, Thing } from "./cases";

// What a case's words mean for a track and for a criterion. It shares no code with the ranking, which it checks.

type Feel = NonNullable<Case["feel"]>;
type Shift = NonNullable<Case["shift"]>;
type Levels = { energy: number; valence: number };

const FEELS: Record<Feel, { moods: string[]; sounds(levels: Levels): boolean }> = {
  calm: { moods: ["calm", "mellow", "meditative", "slow"], sounds: ({ energy }) => energy <= 0.4 },
  lively: { moods: ["energetic", "upbeat", "danceable", "fast", "euphoric"], sounds: ({ energy }) => energy >= 0.65 },
  happy: { moods: ["happy", "uplifting", "sunny", "upbeat", "euphoric"], sounds: ({ valence }) => valence >= 0.7 },
  sad: {
    moods: ["sad", "melancholic", "lonely"],
    sounds: ({ energy, valence }) => valence <= 0.3 && energy <= 0.5,
  },
  angry: {
    moods: ["angry", "aggressive"],
    sounds: ({ energy, valence }) => valence <= 0.35 && energy >= 0.75,
  },
  romantic: { moods: ["romantic", "sensual", "tender"], sounds: () => false },
  dark: { moods: ["dark", "eerie", "tense"], sounds: ({ valence }) => valence <= 0.25 },
};

/** Any two answers differ a little, so a mean has to move by `least` to count. */
const AXES = {
  energy: { least: 0.15, fields: ["energy", "tempo"] },
  valence: { least: 0.15, fields: ["valence"] },
  year: { least: 10, fields: ["era", "period"] },
  popularity: { least: 0.15, fields: ["obscurity", "deepCuts"] },
};
const SHIFTS: Record<Shift, [axis: keyof typeof AXES, sign: number]> = {
  calmer: ["energy", -1],
  livelier: ["energy", 1],
  darker: ["valence", -1],
  brighter: ["valence", 1],
  older: ["year", -1],
  newer: ["year", 1],
  obscurer: ["popularity", -1],
  "better-known": ["popularity", 1],
};

export function workOf({ value }: Criterion): Work | undefined {
  return workSchema.safeParse(value).data;
}

/** The vocabulary's name for a term, and any other value as it is. */
function termName({ field, value }: Thing): string {
  const kind = TERM_KINDS.find((own) => own === field);
  return (kind && vocabulary.find(kind, value)?.name) ?? value;
}

/** Whether the criterion is about the thing, be it wanted or ruled out. A song is about its artist too. */
export function isOn(criterion: Criterion, thing: Thing): boolean {
  const work = workOf(criterion);
  if (work && thing.field === "artist") return sameName(work.artist ?? criterion.track?.artist ?? "", thing.value);
  if (work && ["track", "album"].includes(thing.field)) return sameName(bare(work.title), bare(thing.value));
  if (criterion.field !== thing.field) return false;
  const ids = [thing.value, termName(thing)].map((value) => `${thing.field}:${nameKey(value)}`);
  return thing.value === "" || ids.includes(wishIdOf(criterion));
}

/** A neighbouring mood will do, since it leads to much the same tracks. */
export function isHeld(criterion: Criterion, { role, thing }: Held): boolean {
  const { field, op, value } = criterion;
  if (role === "less") return op === "not" && isOn(criterion, thing);
  if (field === "mood" && thing.field === "mood")
    return op !== "not" && vocabulary.moodAffinity(String(value), termName(thing)) > 0;
  const isTinge = role === "blend" || (role === "like" && ["artist", "track", "album"].includes(thing.field));
  return op === (isTinge ? "near" : "is") && isOn(criterion, thing);
}

export function has(track: Track, thing: Thing): boolean {
  const name = termName(thing);
  switch (thing.field) {
    case "artist":
      return creditedKeys(track.credits).has(nameKey(name));
    case "track":
      return sameName(bare(track.title), bare(name));
    case "genre":
      return track.genres.some((genre) => vocabulary.isKindOf(genre, name.toLowerCase()));
    case "place":
      return vocabulary.find("place", name)?.countries.includes(track.country ?? "") ?? false;
    case "language":
      return !track.instrumental && track.language === vocabulary.find("language", name)?.code;
    case "voice":
      return name === "instrumental" ? track.instrumental === true : track.voice === name || track.voice === "mixed";
    case "quality":
      return name === "explicit" && track.explicit === true;
    case "mood":
      return track.moods.includes(name);
    case "instrument":
      return track.instruments.includes(name);
    default:
      return false;
  }
}

export function feels({ moods, energy, valence }: Pick<Track, "moods" | "energy" | "valence">, feel: Feel): boolean {
  const own = FEELS[feel];
  return (
    moods.some((mood) => own.moods.includes(mood)) || own.sounds({ energy: energy ?? 0.5, valence: valence ?? 0.5 })
  );
}

export function asksToFeel(criterion: Criterion, feel: Feel): boolean {
  const moods = criterion.field === "mood" ? [String(criterion.value)] : (termOf(criterion)?.moods.slice(0, 1) ?? []);
  const [energy = null, valence = null] = [levelOf(criterion, "energy"), levelOf(criterion, "valence")];
  return criterion.op !== "not" && feels({ moods, energy, valence }, feel);
}

export function fieldsOf(shift: Shift): string[] {
  return AXES[SHIFTS[shift][0]].fields;
}

export function hasMoved(shift: Shift, from: Track[], to: Track[]): boolean {
  const [axis, sign] = SHIFTS[shift];
  const [before = null, after = null] = [from, to].map((tracks) => mean(tracks.map((track) => track[axis])));
  return before !== null && after !== null && sign * (after - before) >= AXES[axis].least;
}

/** Whether a new criterion pulls that way from the shown tracks. */
export function asksToMove(criterion: Criterion, shift: Shift, from: Track[]): boolean {
  const [axis, sign] = SHIFTS[shift];
  const { field, op, value } = criterion;
  const start = mean(from.map((track) => track[axis]));
  const pull = op === "not" ? -sign : sign;
  if (axis === "popularity") {
    if (field === "deepCuts") return sign < 0;
    return field === "obscurity" && sign * (0.5 - Number(value)) > 0;
  }
  if (axis === "year") {
    if (field === "period") return value === (sign < 0 ? "early" : "late");
    if (field !== "era" || typeof value !== "object" || !("from" in value)) return false;
    return start !== null && pull * ((value.from + value.to) / 2 - start) > 0;
  }
  const level = levelOf(criterion, axis);
  if (level === undefined) return false;
  // The shown tracks may already be at the end of the scale, so either mark will do.
  return pull * (level - 0.5) > 0 || (op !== "not" && start !== null && sign * (level - start) > 0);
}

function termOf({ field, value }: Criterion): Term | undefined {
  return field === "mood" || field === "activity" ? vocabulary.find(field, String(value)) : undefined;
}

function levelOf(criterion: Criterion, axis: keyof Levels): number | undefined {
  return criterion.field === axis ? Number(criterion.value) : termOf(criterion)?.[axis];
}

/** People leave out a title's brackets. */
function bare(title: string): string {
  return title.replace(/\s*\(.*?\)\s*/g, " ").trim() || title;
}
