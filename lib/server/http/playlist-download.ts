import { create as attachment } from "content-disposition";
import type { PlaylistFormat } from "@/lib/contracts/playlist";
import { type PlaylistTrack, writePlaylist } from "@/lib/formats/playlist";

/** Keeps a name of any script within the 255 bytes that file systems allow. */
const LONGEST_NAME = 50;

export function playlistDownload(format: PlaylistFormat, title: string, tracks: PlaylistTrack[]): Response {
  const { body, contentType, extension } = writePlaylist(format, title, tracks);
  const disposition = attachment(`${fileNameOf(title)}.${extension}`);
  return new Response(body, { headers: { "Content-Type": contentType, "Content-Disposition": disposition } });
}

/** Letters and digits only. The prefix keeps it from being empty, or a name that Windows reserves. */
function fileNameOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return [...["beatdebate", ...words].join("-")].slice(0, LONGEST_NAME).join("");
}
