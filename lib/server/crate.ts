import type { Crate } from "@/lib/contracts/crate";
import { dropFromCrate, readCrate, sessionsThatLike } from "@/lib/store/crate";
import type { App } from "./app";
import { rateTrack } from "./sessions";

/** Someone who is no listener yet has an empty one. */
export async function crateOf(app: App, listenerId: string | null): Promise<Crate> {
  return listenerId ? readCrate(app.database, listenerId) : { entries: [] };
}

/** Takes back each like too, so that the hearts and the listener's taste agree with the crate. */
export async function removeFromCrate(app: App, listenerId: string, trackId: string): Promise<void> {
  for (const session of await sessionsThatLike(app.database, listenerId, trackId)) {
    await rateTrack(app, session, trackId, "none");
  }
  await dropFromCrate(app.database, listenerId, trackId);
}
