import { create as attachment } from "content-disposition";
import type { PlaylistFormat } from "@/lib/contracts/playlist";
import { writePlaylist } from "@/lib/formats/playlist";
import { recordingIdOf, type Track } from "@/lib/music/track";
import { Refusal } from "../refusal";
import type { Call } from "./call";

/** Keeps a name of any script within the 255 bytes that file systems allow. */
const LONGEST_NAME = 50;

export async function playlistDownload(
  call: Call,
  format: PlaylistFormat,
  title: string,
  tracks: Track[],
): Promise<Response> {
  const listed = format === "listenbrainz" ? await withRecordings(call, tracks) : tracks;
  const { body, contentType, extension } = writePlaylist(format, title, listed);
  const disposition = attachment(`${fileNameOf(title)}.${extension}`);
  return new Response(body, { headers: { "Content-Type": contentType, "Content-Disposition": disposition } });
}

async function withRecordings({ app: { live }, request }: Call, tracks: Track[]): Promise<Track[]> {
  if (!live.findRecordings) {
    const cure = "Add listenbrainz to MUSIC_SOURCES, or choose another format.";
    throw new Refusal("invalid_request", `This export has to look the tracks up at ListenBrainz. ${cure}`);
  }
  const identified = await live.findRecordings(tracks, request.signal);
  if (tracks.length > 0 && !identified.some(recordingIdOf))
    throw new Refusal("not_found", "ListenBrainz knows none of these tracks. Choose another format.");
  return identified;
}

/** Letters and digits only. The prefix keeps it from being empty, or a name that Windows reserves. */
function fileNameOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return [...["beatdebate", ...words].join("-")].slice(0, LONGEST_NAME).join("");
}
