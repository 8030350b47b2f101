import { wasRead } from "@/lib/contracts/admin";
import type { Trace } from "@/lib/contracts/trace";
import type { Turn } from "@/lib/contracts/turn";
import { searchable } from "./columns";
import type { Prisma } from "./generated/client";

type TurnColumns = Omit<Prisma.TurnCreateManyInput, "sessionId" | "position">;

export function turnColumns(turn: Turn, trace: Trace | null): TurnColumns {
  return {
    id: turn.id,
    createdAt: new Date(turn.createdAt),
    searchText: searchable(turn.text),
    status: turn.status,
    confidence: turn.understanding.confidence,
    fallback: Boolean(trace?.fallback),
    unresolvedReference: turn.understanding.references.some((reference) => reference.trackIds.length === 0),
    hasReference: turn.understanding.references.length > 0,
    typed: turn.action === null,
    empty:
      turn.status === "done" && wasRead(turn) && turn.understanding.intent === "recommend" && turn.tracks.length === 0,
    ms: Math.round(turn.usage.ms),
    data: JSON.stringify(turn),
    trace: trace && JSON.stringify(trace),
  };
}

export function recommendationRows(sessionId: string, turn: Turn): Prisma.RecommendationCreateManyInput[] {
  return turn.tracks.map((track, index) => ({
    sessionId,
    turnId: turn.id,
    position: index + 1,
    trackId: track.id,
    searchText: searchable(`${track.id} ${track.title} by ${track.credits.join(" ")}`),
  }));
}
