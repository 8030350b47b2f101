import type { TurnRequest } from "@/lib/contracts/api";
import type { Turn } from "@/lib/contracts/turn";
import { localListener } from "@/lib/store/listeners";
import { createSession } from "@/lib/store/sessions";
import { openApp } from "./app";
import type { Settings } from "./settings";
import { finishedTurn } from "./turns/live-turn";

/** One turn in a new session of the local listener, with no server. */
export async function ask(settings: Settings, request: TurnRequest): Promise<Turn> {
  const app = await openApp(settings);
  try {
    const session = await createSession(app.database, await localListener(app.database));
    return await finishedTurn(await app.turns.submit(session, request));
  } finally {
    await app.close();
  }
}
