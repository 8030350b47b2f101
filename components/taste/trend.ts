import { mean } from "@/lib/music/numbers";

/** A smaller change between the earlier and the later half is noise. */
const NOTICEABLE = 0.1;

export type Trend = "rising" | "falling" | "steady";

/** Of levels from 0 to 1, oldest first. */
export function trendOf(levels: readonly number[]): Trend {
  const half = Math.floor(levels.length / 2);
  const [earlier, later] = [mean(levels.slice(0, half)), mean(levels.slice(half))];
  const change = earlier === null || later === null ? 0 : later - earlier;
  if (Math.abs(change) < NOTICEABLE) return "steady";
  return change > 0 ? "rising" : "falling";
}

/** The genres in the order in which they took over, each with its place in the trail. */
export function genreRoute(genres: readonly (string | null)[]): { genre: string; at: number }[] {
  const known = genres.flatMap((genre, at) => (genre === null ? [] : [{ genre, at }]));
  return known.filter(({ genre }, index) => genre !== known[index - 1]?.genre);
}
