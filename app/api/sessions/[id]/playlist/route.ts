import { playlistEditSchema, playlistOf } from "@/lib/contracts/playlist";
import { sessionOwner, sessionReader } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { editPlaylist } from "@/lib/server/playlist";

export const GET = route({ access: sessionReader }, async ({ seen }) => Response.json({ tracks: playlistOf(seen) }));

export const PATCH = route({ access: sessionOwner, body: playlistEditSchema }, async ({ app, session, body }) =>
  Response.json({ tracks: await editPlaylist(app, session, body) }),
);
