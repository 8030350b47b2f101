import { exportQuerySchema, playlistOf } from "@/lib/contracts/playlist";
import { sessionReader } from "@/lib/server/http/access";
import { playlistDownload } from "@/lib/server/http/playlist-download";
import { route } from "@/lib/server/http/route";

export const GET = route({ access: sessionReader, query: exportQuerySchema }, async ({ seen, query }) =>
  playlistDownload(query.format, seen.title, playlistOf(seen)),
);
