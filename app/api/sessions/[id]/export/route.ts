import { exportQuerySchema, playlistOf } from "@/lib/contracts/playlist";
import { PLAYLIST_MEDIA_TYPES } from "@/lib/formats/playlist";
import { sessionReader } from "@/lib/server/http/access";
import { playlistDownload } from "@/lib/server/http/playlist-download";
import { route } from "@/lib/server/http/route";

export const GET = route(
  {
    id: "exportPlaylist",
    summary: "The playlist as a file",
    access: sessionReader,
    query: exportQuerySchema,
    sends: PLAYLIST_MEDIA_TYPES,
  },
  (call) => playlistDownload(call, call.query.format, call.seen.title, playlistOf(call.seen)),
);
