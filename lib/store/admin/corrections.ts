import { type Correction, correctionSchema } from "@/lib/contracts/admin";
import type { PickedTrack } from "@/lib/contracts/memory";
import { turnSchema } from "@/lib/contracts/turn";
import { fromJson } from "../columns";
import type { Database } from "../database";

export async function saveCorrection(
  database: Database,
  turnId: string,
  said: Omit<Correction, "shown">,
): Promise<void> {
  const data = JSON.stringify({ ...said, shown: await answerBefore(database, turnId) });
  await database.correction.upsert({ where: { turnId }, create: { turnId, data }, update: { data } });
}

export async function deleteCorrection(database: Database, turnId: string): Promise<void> {
  await database.correction.deleteMany({ where: { turnId } });
}

/** In the order in which they were first made. */
export async function readCorrections(database: Database): Promise<Correction[]> {
  const rows = await database.correction.findMany({ orderBy: { createdAt: "asc" }, select: { data: true } });
  return rows.map((row) => fromJson(correctionSchema, row.data));
}

async function answerBefore(database: Database, id: string): Promise<PickedTrack[]> {
  const { sessionId, position } = await database.turn.findUniqueOrThrow({
    where: { id },
    select: { sessionId: true, position: true },
  });
  const earlier = await database.turn.findFirst({
    where: { sessionId, position: { lt: position }, recommendations: { some: {} } },
    orderBy: { position: "desc" },
    select: { data: true },
  });
  return earlier ? fromJson(turnSchema, earlier.data).tracks : [];
}
