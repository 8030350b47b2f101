import type { Imported, UserImport } from "@/lib/contracts/taste";
import type { ListeningHistory } from "@/lib/formats/history/listening-history";
import { HISTORY_ROOM } from "@/lib/formats/history/tally";
import { addUp, historyOf } from "@/lib/memory/history";
import { type MarkedHistory, marksByArtist } from "@/lib/memory/overlap";
import { SOURCE_LABELS } from "@/lib/music/track";
import type { Listening } from "@/lib/sources/listening";
import { standaloneContext } from "@/lib/sources/source";
import { listImports, saveImport } from "@/lib/store/history";
import { hashOf } from "@/lib/store/secrets";
import type { App } from "../app";
import { Refusal } from "../refusal";

/** For each listener. A song counts once in every import that has it. */
const MOST = { imports: 100, ...HISTORY_ROOM };
const FETCH_MS = 20_000;

type Arrival = { identity: string; label: string; history: MarkedHistory; leftOut: number };

/** A file is known by what it holds, so a renamed or gzipped copy is the same file. */
export async function importFile(
  app: App,
  listenerId: string,
  name: string,
  file: ListeningHistory,
): Promise<Imported> {
  const { skip, not_music, unreadable } = file.leftOut;
  return keep(app, listenerId, {
    identity: JSON.stringify(file.tracks),
    label: name,
    history: { ...(await historyOf(file.tracks)), marks: marksByArtist(file.marks) },
    leftOut: skip + not_music + unreadable,
  });
}

/** Importing a user again brings their counts up to date. */
export async function importUser(
  app: App,
  listenerId: string,
  who: UserImport,
  signal: AbortSignal,
): Promise<Imported> {
  const { artists, tracks } = await fetchListening(app, who, signal);
  const { songs } = await historyOf(tracks);
  return keep(app, listenerId, {
    identity: `${who.service}:${who.user.toLowerCase()}`,
    label: `${who.user} on ${SOURCE_LABELS[who.service]}`,
    // The service's own artist counts take in songs beyond those that it lists.
    history: { ...addUp([{ artists, songs }]), marks: [] },
    leftOut: 0,
  });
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

async function keep({ database }: App, listenerId: string, arrival: Arrival): Promise<Imported> {
  const { identity, label, history, leftOut } = arrival;
  const plays = history.artists.reduce((sum, artist) => sum + artist.plays, 0);
  const entry = { id: hashOf(identity), label, plays, songs: history.songs.length };
  const earlier = await listImports(database, listenerId);
  const kept = [...earlier.filter(({ id }) => id !== entry.id), entry];
  const total = (what: "songs" | "plays"): number => kept.reduce((sum, one) => sum + one[what], 0);
  checkRoom(kept.length, total("songs"));
  await saveImport(database, listenerId, entry, total("plays") > MOST.marks ? { ...history, marks: [] } : history);
  return { ...entry, leftOut, repeated: kept.length === earlier.length };
}

function checkRoom(imports: number, songs: number): void {
  if (imports <= MOST.imports && songs <= MOST.songs) return;
  const room = `${MOST.imports} imports and ${MOST.songs.toLocaleString("en")} songs`;
  throw new Refusal("too_large", `A history has room for ${room}. Remove an import, or give a smaller file.`);
}
