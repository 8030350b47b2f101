import { type PlaylistEdit, playlistOf, rearrange } from "@/lib/contracts/playlist";
import type { Track } from "@/lib/music/track";
import { changeArrangement } from "@/lib/store/arrangements";
import { readRatings } from "@/lib/store/feedback";
import type { SessionRef } from "@/lib/store/sessions";
import { readTurns } from "@/lib/store/turns";
import type { App } from "./app";
import { shownTrack } from "./sessions";

/** Returns the playlist as the edit leaves it. */
export async function editPlaylist(app: App, session: SessionRef, edit: PlaylistEdit): Promise<Track[]> {
  const { database } = app;
  await shownTrack(app, session, edit.trackId);
  const [turns, ratings] = await Promise.all([readTurns(database, session.id), readRatings(database, session.id)]);
  const arrangement = await changeArrangement(database, session.id, (current) =>
    rearrange({ turns, ratings, arrangement: current }, edit),
  );
  return playlistOf({ turns, ratings, arrangement });
}
