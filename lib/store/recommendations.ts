import type { Queries } from "./database";

/** The id of the session's latest turn that showed a track. */
export async function turnThatShowed(queries: Queries, sessionId: string, trackId: string): Promise<string | null> {
  const row = await queries.recommendation.findFirst({
    where: { sessionId, trackId },
    orderBy: { turn: { position: "desc" } },
    select: { turnId: true },
  });
  return row?.turnId ?? null;
}
