import { type Media, type MediaQuery, NO_MEDIA } from "@/lib/contracts/media";
import { isSourceError, standaloneContext } from "@/lib/sources/source";
import type { App } from "./app";
import { Refusal } from "./refusal";

/** Long enough for a long answer's cards to wait their turn behind the searches. */
const WAIT_MS = 12_000;

/** Without Deezer a card simply has no cover or preview. The status line says when it is offline. */
export async function mediaFor({ live }: App, song: MediaQuery, signal: AbortSignal): Promise<Media> {
  try {
    return (await live.media?.lookUp(song, standaloneContext(WAIT_MS, signal))) ?? NO_MEDIA;
  } catch (error) {
    if (isSourceError(error) && error.kind === "offline") return NO_MEDIA;
    throw error;
  }
}

export async function previewOf({ live }: App, song: MediaQuery, signal: AbortSignal): Promise<string> {
  const address = await live.media?.preview(song, standaloneContext(WAIT_MS, signal));
  if (!address) throw new Refusal("not_found", "This track has no preview. Use one of its links to hear it.");
  return address;
}
