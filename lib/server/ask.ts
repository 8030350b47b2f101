import { setTimeout as sleep } from "node:timers/promises";
import type { TurnRequest } from "@/lib/contracts/api";
import type { Turn } from "@/lib/contracts/turn";
import { createSession } from "@/lib/store/sessions";
import { openApp } from "./app";
import { withoutDownloads } from "./embeddings";
import { listenerOfCommand } from "./mcp/access";
import type { Settings } from "./settings";
import { finishedTurn } from "./turns/live-turn";

/** There is no later turn to gain from the model, so this one gives it a moment to load. */
const EMBEDDINGS_MS = 3000;

/** One turn in a new session, with no server. */
export async function ask(settings: Settings, request: TurnRequest, token?: string): Promise<Turn> {
  const app = await openApp(withoutDownloads(settings));
  try {
    const { embeddings } = (await app.deps()).toolbox;
    await Promise.race([embeddings.settled(), sleep(EMBEDDINGS_MS, undefined, { ref: false })]);
    const session = await createSession(app.database, await listenerOfCommand(app, token));
    return await finishedTurn(await app.turns.submit(session, request));
  } finally {
    await app.close();
  }
}
