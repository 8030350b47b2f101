import type { Criterion, Range } from "@/lib/contracts/query";
import type { Track, Work } from "@/lib/music/track";
import { COUNTRIES, GENRES, LANGUAGES } from "./patchy-catalog";

// What a wish means on the patchy catalogue. It shares no code with the fields or the gate, so that it can check them.

export type Wish = Pick<Criterion, "field" | "op" | "value">;

/** Null is unknown. Undefined is a matter of taste, on which the oracle has no opinion. */
type Verdict = boolean | null | undefined;

/** An unknown does not pass a ban on these. The other fields rule a track out only by what it holds. */
export const isLimit = ({ field }: Wish): boolean =>
  ["era", "length", "tempo", "place", "language", "voice", "quality"].includes(field);

const known = <T>(fact: T | null, test: (fact: T) => boolean): Verdict => (fact === null ? null : test(fact));
const inRange = (fact: number | null, { from, to }: Range): Verdict => known(fact, (own) => own >= from && own <= to);
const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
const credits = (track: Track, name: string): boolean => track.credits.some((own) => same(own, name));

function has(track: Track, { field, op, value }: Wish): Verdict {
  const [term, range, work] = [String(value), value as Range, value as Work];
  switch (field) {
    case "era":
      return inRange(track.year, range);
    case "length":
      return inRange(track.durationMs && track.durationMs / 1000, range);
    case "tempo":
      return inRange(track.bpm, range);
    case "artist":
      return credits(track, term);
    case "track":
      return same(track.title, work.title) && (!work.artist || credits(track, work.artist));
    case "genre":
      return GENRES.includes(term) ? track.genres.includes(term) : undefined;
    case "place":
      return term in COUNTRIES ? known(track.country, (own) => own === COUNTRIES[term]) : undefined;
    case "language":
      if (!(term in LANGUAGES)) return undefined;
      return !track.instrumental && known(track.language, (own) => own === LANGUAGES[term]);
    case "voice":
      return hasVoice(track, term, op === "not");
    case "quality":
      return term === "explicit" ? !track.instrumental && track.explicit : undefined;
    case "mood":
      return term === "happy" || term === "sad" ? track.moods.includes(term) : undefined;
    case "theme":
      return track.themes.includes(term);
    case "instrument":
      return track.instruments.includes(term);
    case "activity":
      if (term === "running") return known(track.energy, (own) => own >= 0.5);
      return term === "sleep" ? known(track.energy, (own) => own <= 0.4) : undefined;
    case "energy":
    case "valence":
      return known(track[field], (own) => Math.abs(own - Number(value)) <= 0.3);
    case "obscurity":
      if (Number(value) >= 0.7) return known(track.popularity, (own) => own < 0.8);
      return Number(value) <= 0.3 ? known(track.popularity, (own) => own > 0.5) : undefined;
    case "unchecked":
      return null;
    default:
      return undefined;
  }
}

function hasVoice({ voice, instrumental }: Track, term: string, isBan: boolean): Verdict {
  const isSung = instrumental === null ? voice !== null || null : !instrumental;
  if (term === "vocal") return isSung;
  if (term === "instrumental") return known(isSung, (own) => !own);
  return isSung !== false && known(voice, (own) => own === term || (isBan && own === "mixed"));
}

export function breaks(track: Track, wish: Wish): boolean {
  const verdict = wish.op === "near" ? undefined : has(track, wish);
  if (verdict === undefined) return false;
  if (wish.op === "is") return verdict !== true;
  return verdict ?? isLimit(wish);
}

const WORDS: Record<string, RegExp> = {
  length: /\d:\d\d|minute|\bshort|\blong/i,
  tempo: /bpm/i,
  voice: /vocal|instrumental|sing|voice/i,
  energy: /energy|calm|lively|mid-paced|slower|faster/i,
  valence: /dark|bright/i,
  obscurity: /known|obscure|underground/i,
};

export function names(text: string, { field, value }: Wish): boolean {
  if (field === "era") {
    const { from, to } = value as Range;
    return new RegExp(`${from}|${to}|\\b${from % 100}s|older|newer`).test(text);
  }
  const term = typeof value === "object" && "title" in value ? value.title : String(value);
  return WORDS[field]?.test(text) ?? text.toLowerCase().includes(term.toLowerCase());
}

/** Each group, with all that belongs to none. */
export function alternatives<T extends { group?: number }>(wishes: T[]): T[][] {
  const groups = new Set(wishes.flatMap(({ group }) => group ?? []));
  if (groups.size === 0) return [wishes];
  return [...groups].map((number) => wishes.filter(({ group }) => group === undefined || group === number));
}
