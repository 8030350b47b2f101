import { playlistEditSchema, playlistOf } from "@/lib/contracts/playlist";
import { sessionOwner, sessionReader } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { editPlaylist } from "@/lib/server/playlist";

export const GET = route(
  { id: "getPlaylist", summary: "The session's playlist", access: sessionReader, reply: "Playlist" },
  async ({ seen }) => ({ tracks: playlistOf(seen) }),
);

export const PATCH = route(
  {
    id: "editPlaylist",
    summary: "Remove, restore or move a track",
    access: sessionOwner,
    body: playlistEditSchema,
    reply: "Playlist",
  },
  async ({ app, session, body }) => ({ tracks: await editPlaylist(app, session, body) }),
);
