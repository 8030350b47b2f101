import { clamp } from "./numbers";

/** Each service's audience for its very biggest artists, which the common scale puts at 1. */
const LARGEST_AUDIENCE = { spotify: 100e6, deezer: 20e6, lastfm: 8e6, listenbrainz: 300e3 };
const POWERS_OF_TEN = 6;

/** Followers, fans or listeners on one logarithmic scale from 0 to 1. No count means unknown, not obscure. */
export function popularityOfAudience(
  count: number | null | undefined,
  service: keyof typeof LARGEST_AUDIENCE,
): number | null {
  if (!count || count < 0) return null;
  return clamp(1 + Math.log10(count / LARGEST_AUDIENCE[service]) / POWERS_OF_TEN);
}

/** The starter catalogue's fame, 1 to 5, on the same scale. */
export function popularityOfFame(fame: number): number {
  return (8 + 16 * fame) / 100;
}

/** At or below this an artist may be called little known; at or above `FAMOUS`, a big name. */
export const LITTLE_KNOWN = 0.48;
export const FAMOUS = 0.7;

export function isFamous(known: { popularity: number | null } | null | undefined): boolean {
  return (known?.popularity ?? 0) >= FAMOUS;
}

/** Where "well known" and "underground" stand on the obscurity dial, and the popularity at its two ends. */
export const OBSCURITY = { familiar: 0.1, obscure: 0.8 };
const DIAL = { from: 0.92, to: 0.2 };

export function popularityAt(obscurity: number): number {
  return DIAL.from + obscurity * (DIAL.to - DIAL.from);
}

export function obscurityAt(popularity: number): number {
  return (popularity - DIAL.from) / (DIAL.to - DIAL.from);
}
