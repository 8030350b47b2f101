import type { PickedTrack } from "@/lib/contracts/memory";
import { trackSchema } from "@/lib/music/track";
import { readCrate } from "@/lib/store/crate";
import type { Database } from "@/lib/store/database";
import { findPick } from "@/lib/store/recommendations";
import type { SessionRef } from "@/lib/store/sessions";

/** In place of the reason that another debate gave, which stays private when this one is shared. */
const FROM_ELSEWHERE = "It was picked in another debate.";

/** The player goes on from page to page, so its track may come from any of the listener's debates, or their crate. */
export async function playingTrack(
  database: Database,
  { id: sessionId, listenerId }: SessionRef,
  trackId: string | undefined,
): Promise<PickedTrack | undefined> {
  if (trackId === undefined) return undefined;
  const shownHere = await findPick(database, { sessionId }, trackId);
  if (shownHere) return shownHere;
  const track =
    (await findPick(database, { session: { listenerId } }, trackId)) ??
    (await readCrate(database, listenerId)).entries.find((entry) => entry.track.id === trackId)?.track;
  return track && { ...trackSchema.parse(track), reason: FROM_ELSEWHERE };
}
