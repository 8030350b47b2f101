import type { Figures, Overview } from "@/lib/contracts/admin";
import { mean } from "@/lib/music/numbers";
import { type Measures, recentMeasures } from "@/lib/store/admin/measures";
import type { Database } from "@/lib/store/database";

/** Bounded, so that the overview costs the same however many turns are stored. */
const WINDOW = 1000;
const MOST_PERIODS = 48;
const MINUTE_MS = 60_000;
const DAY = 24 * 60;
const PERIOD_MINUTES = [1, 5, 15, 60, 6 * 60, DAY, 7 * DAY];
const LONGEST_PERIOD = 30 * DAY;

export async function readOverview(database: Database): Promise<Overview> {
  const turns = await recentMeasures(database, WINDOW);
  const tenths = turns.filter(({ typed }) => typed).map(({ confidence }) => Math.min(9, Math.floor(confidence * 10)));
  return {
    window: WINDOW,
    total: figuresOf(turns),
    ...byPeriod(turns),
    confidences: Array.from({ length: 10 }, (_, tenth) => tenths.filter((other) => other === tenth).length),
  };
}

function byPeriod(turns: Measures[]): Pick<Overview, "periodMinutes" | "periods"> {
  if (turns.length === 0) return { periodMinutes: 1, periods: [] };
  const minutes = turns.map(({ createdAt }) => createdAt.getTime() / MINUTE_MS);
  const [first, last] = [Math.min(...minutes), Math.max(...minutes)];
  const periodMinutes = PERIOD_MINUTES.find((length) => (last - first) / length < MOST_PERIODS) ?? LONGEST_PERIOD;
  const periodOf = (minute: number): number => Math.floor(minute / periodMinutes);
  const periods = Array.from({ length: periodOf(last) - periodOf(first) + 1 }, (_, index) => {
    const period = periodOf(first) + index;
    const within = turns.filter(({ createdAt }) => periodOf(createdAt.getTime() / MINUTE_MS) === period);
    return { start: new Date(period * periodMinutes * MINUTE_MS).toISOString(), ...figuresOf(within) };
  });
  return { periodMinutes, periods };
}

function figuresOf(turns: Measures[]): Figures {
  const times = turns.map(({ ms }) => ms).sort((a, b) => a - b);
  const percentile = (share: number): number | null => times[Math.ceil(times.length * share) - 1] ?? null;
  const ratings = turns.flatMap(({ feedback }) => feedback);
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
