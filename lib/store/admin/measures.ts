import type { Database } from "../database";

export type Measures = {
  createdAt: Date;
  ms: number;
  typed: boolean;
  confidence: number;
  fallback: boolean;
  hasReference: boolean;
  unresolvedReference: boolean;
};

/** Of the latest answered turns, latest first. A fork's copies had no runner, and would count a turn twice. */
export function recentMeasures(database: Database, limit: number): Promise<Measures[]> {
  return database.turn.findMany({
    where: { status: "done", runner: { not: null } },
    select: {
      createdAt: true,
      ms: true,
      typed: true,
      confidence: true,
      fallback: true,
      hasReference: true,
      unresolvedReference: true,
    },
    orderBy: { createdAt: "desc" },
    take: limit,
  });
}

/** A rating, at the time of the turn that showed its track. */
export type TimedRating = { createdAt: Date; rating: string };

/** Those given in forks too: a fork copies turns, but no ratings. */
export async function ratingsSince(database: Database, since: Date): Promise<TimedRating[]> {
  const turns = await database.turn.findMany({
    where: { status: "done", createdAt: { gte: since }, feedback: { some: {} } },
    select: { createdAt: true, feedback: { select: { rating: true } } },
  });
  return turns.flatMap(({ createdAt, feedback }) => feedback.map(({ rating }) => ({ createdAt, rating })));
}
