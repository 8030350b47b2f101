import { createHash } from "node:crypto";
import { type Correction, correctionSchema } from "@/lib/contracts/admin";
import type { PickedTrack } from "@/lib/contracts/memory";
import { turnSchema } from "@/lib/contracts/turn";
import { fromJson } from "../columns";
import type { Database } from "../database";

/** Stores a correction, or with null withdraws it. Gives false, and changes nothing, if `replaces` is out of date. */
export async function writeCorrection(
  database: Database,
  turnId: string,
  said: Omit<Correction, "shown"> | null,
  replaces?: string,
): Promise<boolean> {
  const data = said && JSON.stringify({ ...said, shown: await answerBefore(database, turnId) });
  return database.$transaction(async (queries) => {
    // Reading by writing holds the turn's row, so of two corrections at once the second sees the first.
    const { correction } = await queries.turn.update({
      where: { id: turnId },
      data: { ms: { increment: 0 } },
      select: { correction: true },
    });
    if (replaces !== undefined && replaces !== versionOf(correction)) return false;
    if (data === null) await queries.correction.deleteMany({ where: { turnId } });
    else await queries.correction.upsert({ where: { turnId }, create: { turnId, data }, update: { data } });
    return true;
  });
}

export function versionOf(correction: { data: string } | null): string {
  return correction ? createHash("sha256").update(correction.data).digest("base64url") : "none";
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
