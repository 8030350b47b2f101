import { exportQuerySchema } from "@/lib/contracts/playlist";
import { crateOf } from "@/lib/server/crate";
import { anyListener } from "@/lib/server/http/access";
import { playlistDownload } from "@/lib/server/http/playlist-download";
import { route } from "@/lib/server/http/route";

export const GET = route({ access: anyListener, query: exportQuerySchema }, async ({ app, listenerId, query }) => {
  const tracks = (await crateOf(app, listenerId)).entries.map(({ track }) => track);
  return playlistDownload(query.format, "Crate", tracks);
});
