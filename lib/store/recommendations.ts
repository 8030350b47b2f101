import type { PickedTrack } from "@/lib/contracts/memory";
import { turnSchema } from "@/lib/contracts/turn";
import { fromJson } from "./columns";
import type { Queries } from "./database";
import type { Prisma } from "./generated/client";

/** The id of the turn that first showed a track. A swap shows the tracks that it keeps again, but did not pick them. */
export async function turnThatShowed(queries: Queries, sessionId: string, trackId: string): Promise<string | null> {
  const row = await queries.recommendation.findFirst({
    where: { sessionId, trackId },
    orderBy: { turn: { position: "asc" } },
    select: { turnId: true },
  });
  return row?.turnId ?? null;
}

/** A track as one of these turns showed it. */
export async function findPick(
  queries: Queries,
  turns: Pick<Prisma.TurnWhereInput, "sessionId" | "session">,
  trackId: string,
): Promise<PickedTrack | undefined> {
  const row = await queries.turn.findFirst({
    where: { ...turns, recommendations: { some: { trackId } } },
    select: { data: true },
  });
  return row ? fromJson(turnSchema, row.data).tracks.find(({ id }) => id === trackId) : undefined;
}
