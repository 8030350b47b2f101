import { type Arrangement, arrangementSchema } from "@/lib/contracts/playlist";
import { fromJson } from "./columns";
import type { Database } from "./database";

export async function readArrangement(database: Database, id: string): Promise<Arrangement> {
  const row = await database.session.findUniqueOrThrow({ where: { id }, select: { arrangement: true } });
  return fromJson(arrangementSchema, row.arrangement);
}

export function changeArrangement(
  database: Database,
  id: string,
  change: (current: Arrangement) => Arrangement,
): Promise<Arrangement> {
  return database.$transaction(async (queries) => {
    // Reading by writing holds the row, so of two quick edits neither is lost.
    const row = await queries.session.update({
      where: { id },
      data: { updatedAt: new Date() },
      select: { arrangement: true },
    });
    const changed = change(fromJson(arrangementSchema, row.arrangement));
    await queries.session.updateMany({ where: { id }, data: { arrangement: JSON.stringify(changed) } });
    return changed;
  });
}
