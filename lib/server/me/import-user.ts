import type { Imported, UserImport } from "@/lib/contracts/taste";
import { SOURCE_LABELS } from "@/lib/music/track";
import type { Listening } from "@/lib/sources/listening";
import { standaloneContext } from "@/lib/sources/source";
import type { App } from "../app";
import { Refusal } from "../refusal";

const FETCH_MS = 20_000;

export async function importUser(
  app: App,
  listenerId: string,
  who: UserImport,
  signal: AbortSignal,
): Promise<Imported> {
  return app.jobs.start("importListening", {
    listenerId,
    label: `${who.user} on ${SOURCE_LABELS[who.service]}`,
    user: `${who.service}:${who.user.toLowerCase()}`,
    listening: await fetchListening(app, who, signal),
  }).done;
}

async function fetchListening({ live }: App, { service, user }: UserImport, signal: AbortSignal): Promise<Listening> {
  const label = SOURCE_LABELS[service];
  const read = live.listening[service];
  if (!read) {
    const setting = service === "lastfm" ? "Set LASTFM_API_KEY" : "Add it to MUSIC_SOURCES";
    throw new Refusal("invalid_request", `${label} is switched off here. ${setting}, or import an export file.`);
  }
  const listening = await read(user, standaloneContext(FETCH_MS, signal));
  if (!listening) throw new Refusal("not_found", `${label} has no user called “${user}”. Check the spelling.`);
  if (listening.artists.length > 0) return listening;
  throw new Refusal("not_found", `${label} has no plays for “${user}” yet. Try again later, or import an export file.`);
}
