import PQueue from "p-queue";
import { type Media, type MediaQuery, mediaSchema } from "@/lib/contracts/media";
import { requestJson } from "./client";

/** A browser opens six connections to a host. Covers must leave some for the next turn and the audio. */
const lookUps = new PQueue({ concurrency: 3 });
const found = new Map<string, Media>();

function queryOf({ artist, title }: MediaQuery): URLSearchParams {
  return new URLSearchParams({ artist, title });
}

export function mediaPath(song: MediaQuery): string {
  return `/api/media?${queryOf(song)}`;
}

/** Redirects to a fresh link each time, since the links expire. */
export function previewPath(song: MediaQuery): string {
  return `/api/media/preview?${queryOf(song)}`;
}

/** Only finds are kept: a miss may mean no more than that the server was offline. */
export async function findMedia(song: MediaQuery): Promise<Media> {
  const path = mediaPath(song);
  const media = found.get(path) ?? (await lookUps.add(async () => found.get(path) ?? requestJson(path, mediaSchema)));
  if (media.link) found.set(path, media);
  return media;
}

/** One at a time, since it is nearly always the first. A song that cannot be looked up cannot be played either. */
export async function firstWithPreview<Song extends MediaQuery>(songs: Song[]): Promise<Song | null> {
  for (const song of songs) {
    const [answer] = await Promise.allSettled([findMedia(song)]);
    if (answer.status === "fulfilled" && answer.value.preview) return song;
  }
  return null;
}
