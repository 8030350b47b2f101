import type { Session } from "@/lib/contracts/api";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { bannedAmong } from "@/lib/ranking/gate";
import { readArrangement } from "@/lib/store/arrangements";
import type { Database } from "@/lib/store/database";
import { readRatings } from "@/lib/store/feedback";
import { recall } from "@/lib/store/remembering";
import type { SessionRef } from "@/lib/store/sessions";
import { readTurns } from "@/lib/store/turns";

/** All that the owner's playlist is worked out from. */
export async function readPlaylistBasis(
  { database, vocabulary }: { database: Database; vocabulary: Vocabulary },
  { id }: SessionRef,
): Promise<Pick<Session, "turns" | "ratings" | "arrangement" | "banned">> {
  const [turns, ratings, arrangement, { memory, profile }] = await Promise.all([
    readTurns(database, id),
    readRatings(database, id),
    readArrangement(database, id),
    recall(database, id),
  ]);
  return {
    turns,
    ratings,
    arrangement,
    banned: bannedAmong(turns, [...memory.query.criteria, ...profile.blocks], vocabulary),
  };
}
