import { differenceInCalendarDays } from "date-fns";

const PERIODS = [
  { period: "Today", days: 0 },
  { period: "Yesterday", days: 1 },
  { period: "Past week", days: 7 },
  { period: "Past month", days: 30 },
  { period: "Earlier", days: Number.POSITIVE_INFINITY },
];

export function groupByPeriod<Item extends { updatedAt: string }>(
  sessions: readonly Item[],
  now: Date,
): { period: string; sessions: Item[] }[] {
  const periodOf = ({ updatedAt }: Item): string | undefined =>
    PERIODS.find(({ days }) => differenceInCalendarDays(now, updatedAt) <= days)?.period;
  return PERIODS.map(({ period }) => ({
    period,
    sessions: sessions.filter((session) => periodOf(session) === period),
  })).filter((group) => group.sessions.length > 0);
}
