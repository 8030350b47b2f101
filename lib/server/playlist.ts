import { type PlaylistEdit, playlistOf, rearrange } from "@/lib/contracts/playlist";
import type { Track } from "@/lib/music/track";
import { changeArrangement } from "@/lib/store/arrangements";
import type { SessionRef } from "@/lib/store/sessions";
import type { App } from "./app";
import { readPlaylistBasis } from "./playlist-basis";
import { shownTrack } from "./sessions";

/** Returns the playlist as the edit leaves it. */
export async function editPlaylist(app: App, session: SessionRef, edit: PlaylistEdit): Promise<Track[]> {
  const { database } = app;
  await shownTrack(app, session, edit.trackId);
  const basis = await readPlaylistBasis(app, session);
  const arrangement = await changeArrangement(database, session.id, (current) =>
    rearrange({ ...basis, arrangement: current }, edit),
  );
  return playlistOf({ ...basis, arrangement });
}
