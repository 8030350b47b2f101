import type { Dials } from "@/lib/contracts/memory";
import type { Adjustment } from "@/lib/contracts/understanding";
import type { Wish } from "@/lib/contracts/wish";
import { describeYears, EARLIEST_YEAR, LATEST_YEAR } from "@/lib/music/eras";
import { clamp, mean, median } from "@/lib/music/numbers";
import type { Track } from "@/lib/music/track";
import type { Change } from "./topic";

/** What "older" and "newer" are counted from. */
type Time = { year: number | null; isOneArtist: boolean };

/** Large enough to hear. */
const STEP = 0.3;
export const OBSCURITY = { familiar: 0.1, obscure: 0.8 };
/** With nothing to compare with, "older" and "newer" are counted back from today. */
const YEARS_AGO = { older: 30, newer: 6 };

/** Lays "slower", "older" or "less electronic" over a change, measured from the tracks that it speaks of. */
export function adjust(
  change: Change,
  adjustment: Omit<Adjustment, "text">,
  from: { tracks: Track[]; dials: Dials },
): Change {
  const { axis, direction, value } = adjustment;
  const sign = direction === "more" ? 1 : -1;
  const withDials = (dials: Partial<Dials>): Change => ({ ...change, dials: { ...change.dials, ...dials } });
  const withWish = (wish: Wish): Change => ({ ...change, wishes: [...change.wishes, wish] });

  switch (axis) {
    case "energy":
    case "valence": {
      const level = mean(from.tracks.map((track) => track[axis])) ?? 0.5;
      return withDials({ [axis]: stepFrom(level, direction) });
    }
    case "popularity":
      return withDials({ obscurity: sign > 0 ? betterKnown(from.dials) : moreObscure(from.dials) });
    case "year":
      return asksForEra(change.wishes) ? change : withWish(eraBeyond(timeOf(from.tracks), direction));
    case "genre":
    case "mood": {
      if (value === null) return change;
      const wish: Wish = { type: axis, value, role: "blend" };
      return sign > 0
        ? withWish(wish)
        : withDials({ less: [...(change.dials.less ?? from.dials.less), wish].slice(-4) });
    }
  }
}

export function stepFrom(level: number, direction: Adjustment["direction"]): number {
  // From the very end, a step would otherwise stay within that end's band.
  const start = clamp(level, 0.1, 0.9);
  return clamp(direction === "more" ? start + STEP : start - STEP, 0.05, 0.95);
}

/** Stated years stand in place of "older". Years that are ruled out do not. */
export function asksForEra(wishes: readonly Pick<Wish, "type" | "role">[]): boolean {
  return wishes.some(({ type, role }) => type === "era" && role !== "avoid");
}

export function moreObscure({ obscurity }: Dials): number {
  return clamp((obscurity ?? 0.5) + STEP / 2, OBSCURITY.obscure, 1);
}

function betterKnown({ obscurity }: Dials): number {
  return clamp((obscurity ?? 0.5) - STEP / 2, 0, OBSCURITY.familiar);
}

function timeOf(tracks: Track[]): Time {
  return {
    year: median(tracks.flatMap((track) => track.year ?? [])),
    isOneArtist: tracks.every(({ artistId }) => artistId === tracks[0]?.artistId),
  };
}

export function eraBeyond({ year: shown, isOneArtist }: Time, direction: Adjustment["direction"]): Wish {
  const recent = new Date().getFullYear() - YEARS_AGO.newer;
  // One artist's career is short, but among many "newer" than 1973 is not 1976.
  const newer = (year: number): number => Math.max(year + 3, isOneArtist ? year : Math.round((year + recent) / 2));
  const years =
    direction === "more"
      ? { from: Math.min(shown === null ? recent : newer(shown), recent + 3), to: LATEST_YEAR }
      : { from: EARLIEST_YEAR, to: shown === null ? new Date().getFullYear() - YEARS_AGO.older : shown - 3 };
  return { type: "era", value: describeYears(years), role: "want", years };
}
