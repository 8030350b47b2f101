import type { Scores } from "@/lib/contracts/plan";
import type { Contender } from "@/lib/contracts/turn";

export type MapPoint = { contender: Contender; x: number; y: number };

/** Small differences stay small: an axis never covers less than this much of its scale. */
const NARROWEST_RANGE = 0.3;

/** A request may be words, names or both, so its fit blends the two criteria as the plan does. */
function fitOf({ fit, kinship }: Scores, weights: Scores): number {
  const total = weights.fit + weights.kinship;
  return total > 0 ? (fit * weights.fit + kinship * weights.kinship) / total : fit;
}

function scaleOf(values: readonly number[]): (value: number) => number {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return (value) => 0.5 + (value - (low + high) / 2) / Math.max(high - low, NARROWEST_RANGE);
}

/** Obscurity as x and fit as y, each from 0 to 1. Unknown popularity has no place on the map. */
export function mapPoints(contenders: readonly Contender[], weights: Scores): MapPoint[] {
  const points = contenders.flatMap((contender) =>
    contender.popularity === null
      ? []
      : [{ contender, x: 1 - contender.popularity, y: fitOf(contender.criteria, weights) }],
  );
  const [scaleX, scaleY] = [scaleOf(points.map(({ x }) => x)), scaleOf(points.map(({ y }) => y))];
  const placed: MapPoint[] = [];
  for (const { contender, x, y } of points)
    placed.push(besideOthers({ contender, x: scaleX(x), y: scaleY(y) }, placed));
  return placed;
}

const DOT = { width: 0.065, height: 0.1 };

/** Ties are common, since fame comes in steps. A dot that would hide another moves sideways, towards the middle. */
function besideOthers(point: MapPoint, others: readonly MapPoint[]): MapPoint {
  const step = point.x > 0.5 ? -DOT.width : DOT.width;
  const hides = (x: number): boolean =>
    others.some((other) => Math.abs(other.x - x) < DOT.width * 0.9 && Math.abs(other.y - point.y) < DOT.height);
  const x = [0, 1, 2, 3].map((steps) => point.x + steps * step).find((place) => !hides(place));
  return { ...point, x: x ?? point.x };
}
