import { tryReading } from "@/lib/agents/trial";
import type { Trial } from "@/lib/contracts/admin";
import { emptyMemory } from "@/lib/memory/memory";
import { recall } from "@/lib/store/remembering";
import type { App } from "../app";

/** Reads a text as a session's next message, or as a first one. It stores nothing. */
export async function tryText(
  app: App,
  asked: { text: string; session?: string },
  signal: AbortSignal,
): Promise<Trial> {
  const memory = asked.session ? (await recall(app.database, asked.session)).memory : emptyMemory();
  return tryReading(await app.deps(), asked.text, memory, signal);
}
