import { eraseListener } from "@/lib/store/erasure";
import type { JobContext } from "./job";

/** A job, since SQLite's file is rewritten whole, and that holds the thread for as long as it takes. */
export async function eraseEverything(
  { listenerId }: { listenerId: string },
  { database, databaseUrl }: JobContext,
): Promise<void> {
  await eraseListener({ database: await database(), settings: { databaseUrl } }, listenerId);
}
