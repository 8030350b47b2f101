import type { Database } from "../database";

export type Measures = {
  createdAt: Date;
  ms: number;
  typed: boolean;
  confidence: number;
  fallback: boolean;
  hasReference: boolean;
  unresolvedReference: boolean;
  feedback: { rating: string }[];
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
      feedback: { select: { rating: true } },
    },
    orderBy: { createdAt: "desc" },
    take: limit,
  });
}
