import { tz } from "@date-fns/tz";
import { eachDayOfInterval, startOfDay } from "date-fns";
import type { Figures, Overview } from "@/lib/contracts/admin";
import { mean } from "@/lib/music/numbers";
import { type Measures, ratingsSince, recentMeasures, type TimedRating } from "@/lib/store/admin/measures";
import type { Database } from "@/lib/store/database";

/** Bounded, so that the overview costs the same however many turns are stored. */
const WINDOW = 1000;
const MOST_PERIODS = 48;
const MINUTE_MS = 60_000;
const DAY = 24 * 60;
const PERIOD_MINUTES = [1, 5, 15, 60, 6 * 60, DAY, 7 * DAY];
const LONGEST_PERIOD = 30 * DAY;

type Sample = { turns: Measures[]; ratings: TimedRating[] };

export async function readOverview(database: Database, timeZone: string): Promise<Overview> {
  const turns = await recentMeasures(database, WINDOW);
  const sample = { turns, ratings: await ratingsSince(database, turns[WINDOW - 1]?.createdAt ?? new Date(0)) };
  const tenths = turns.filter(({ typed }) => typed).map(({ confidence }) => Math.min(9, Math.floor(confidence * 10)));
  return {
    window: WINDOW,
    total: figuresOf(sample),
    ...byPeriod(sample, timeZone),
    confidences: Array.from({ length: 10 }, (_, tenth) => tenths.filter((other) => other === tenth).length),
  };
}

function byPeriod({ turns, ratings }: Sample, timeZone: string): Pick<Overview, "periodMinutes" | "periods"> {
  const times = [...turns, ...ratings].map(({ createdAt }) => createdAt.getTime()).sort((a, b) => a - b);
  const [first, last] = [times[0], times.at(-1)];
  if (first === undefined || last === undefined) return { periodMinutes: 1, periods: [] };
  const minutes = (last - first) / MINUTE_MS;
  const periodMinutes = PERIOD_MINUTES.find((length) => minutes / length < MOST_PERIODS) ?? LONGEST_PERIOD;
  const starts = startsOf(first, last, periodMinutes, timeZone);
  const periods = starts.map((start, index) => {
    const end = starts[index + 1] ?? Number.POSITIVE_INFINITY;
    const isWithin = ({ createdAt }: { createdAt: Date }): boolean => start <= +createdAt && +createdAt < end;
    const figures = figuresOf({ turns: turns.filter(isWithin), ratings: ratings.filter(isWithin) });
    return { start: new Date(start).toISOString(), ...figures };
  });
  return { periodMinutes, periods };
}

/** Periods are counted from midnight in the time zone, where a day may have 23 or 25 hours. */
function startsOf(first: number, last: number, periodMinutes: number, timeZone: string): number[] {
  const inZone = { in: tz(timeZone) };
  const midnight = startOfDay(first, inZone).getTime();
  if (periodMinutes >= DAY) {
    return eachDayOfInterval({ start: midnight, end: last }, { ...inZone, step: periodMinutes / DAY }).map(Number);
  }
  const length = periodMinutes * MINUTE_MS;
  const start = first - ((first - midnight) % length);
  return Array.from({ length: Math.floor((last - start) / length) + 1 }, (_, index) => start + index * length);
}

function figuresOf({ turns, ratings }: Sample): Figures {
  const times = turns.map(({ ms }) => ms).sort((a, b) => a - b);
  const percentile = (share: number): number | null => times[Math.ceil(times.length * share) - 1] ?? null;
  return {
    turns: turns.length,
    medianMs: percentile(0.5),
    p95Ms: percentile(0.95),
    fallbackRate: mean(turns.map(({ fallback }) => Number(fallback))),
    confidence: mean(turns.filter(({ typed }) => typed).map(({ confidence }) => confidence)),
    resolvedRate: mean(turns.filter((turn) => turn.hasReference).map((turn) => Number(!turn.unresolvedReference))),
    likes: ratings.filter(({ rating }) => rating === "like").length,
    dislikes: ratings.filter(({ rating }) => rating === "dislike").length,
  };
}
