import { exportQuerySchema } from "@/lib/contracts/playlist";
import { PLAYLIST_MEDIA_TYPES } from "@/lib/formats/playlist";
import { crateOf } from "@/lib/server/crate";
import { anyListener } from "@/lib/server/http/access";
import { playlistDownload } from "@/lib/server/http/playlist-download";
import { route } from "@/lib/server/http/route";

export const GET = route(
  {
    id: "exportCrate",
    summary: "The crate as a file",
    access: anyListener,
    query: exportQuerySchema,
    sends: PLAYLIST_MEDIA_TYPES,
  },
  async (call) => {
    const { app, listenerId, query } = call;
    const tracks = (await crateOf(app, listenerId)).entries.map(({ track }) => track);
    return playlistDownload(call, query.format, "Crate", tracks);
  },
);
