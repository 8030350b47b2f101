import type { Imported } from "@/lib/contracts/taste";
import { type ListeningHistory, readListeningHistory } from "@/lib/formats/history/listening-history";
import { HISTORY_ROOM } from "@/lib/formats/history/tally";
import { bytesOf, type OpenFile } from "@/lib/formats/temporary-file";
import { UnreadableFile } from "@/lib/formats/unreadable-file";
import { addUp, historyOf } from "@/lib/memory/history";
import { hasAllMarksOf, type MarkedHistory, marksByArtist } from "@/lib/memory/overlap";
import { countSongs } from "@/lib/music/heard";
import type { Listening } from "@/lib/sources/listening";
import type { Database } from "@/lib/store/database";
import { deleteImport, listImports, readImport, saveImport } from "@/lib/store/history";
import { currentListenerId } from "@/lib/store/listeners";
import { hashOf } from "@/lib/store/secrets";
import { Refusal } from "../refusal";
import type { JobContext } from "./job";

/** For each listener. A song counts once in every import that has it. */
const MOST = { imports: 100, ...HISTORY_ROOM };

type Owned = { listenerId: string; label: string };
type Arrival = Owned & { id: string; history: MarkedHistory; replaces: string[] };

/** A file is known by its counts and dates, so a renamed or gzipped copy is the same file. */
export async function importFile(
  { file, ...owned }: Owned & { file: OpenFile },
  context: JobContext,
): Promise<Imported> {
  const { tracks, marks, datesHash, leftOut, passedOver } = await read(file, context);
  const history = { ...historyOf(tracks), marks: marksByArtist(marks) };
  const counts = JSON.stringify(tracks);
  const database = await context.database();
  // An import stored under its counts alone is this file too, unless its marks tell of other dates.
  const byCounts = await readImport(database, await currentListenerId(database, owned.listenerId), hashOf(counts));
  const isSame = byCounts !== null && hasAllMarksOf(history, byCounts);
  const arrival = { ...owned, id: hashOf(counts + datesHash), history, replaces: isSame ? [hashOf(counts)] : [] };
  const kept = await keep(database, arrival);
  return { ...kept, leftOut: leftOut.skip + leftOut.not_music + leftOut.unreadable, passedOver };
}

/** Importing a user again brings their counts up to date. */
export async function importListening(
  { user, listening, ...owned }: Owned & { user: string; listening: Listening },
  context: JobContext,
): Promise<Imported> {
  // The service's own artist counts take in songs beyond those that it lists.
  const history = { ...addUp([{ ...historyOf(listening.tracks), artists: listening.artists }]), marks: [] };
  const kept = await keep(await context.database(), { ...owned, id: hashOf(user), history, replaces: [] });
  return { ...kept, leftOut: 0, passedOver: 0 };
}

export async function removeImport(
  { listenerId, id }: { listenerId: string; id: string },
  context: JobContext,
): Promise<void> {
  await deleteImport(await context.database(), listenerId, id);
}

async function read(file: OpenFile, { report }: JobContext): Promise<ListeningHistory> {
  try {
    return await readListeningHistory(bytesOf(file), { onProgress: (bytes) => report(bytes / file.size) });
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    throw new Refusal(error.fault === "too_large" ? "too_large" : "invalid_request", error.message);
  }
}

async function keep(database: Database, arrival: Arrival): Promise<Omit<Imported, "leftOut" | "passedOver">> {
  const { id, label, history } = arrival;
  const listenerId = await currentListenerId(database, arrival.listenerId);
  const replaces = [id, ...arrival.replaces];
  const plays = history.artists.reduce((sum, artist) => sum + artist.plays, 0);
  const entry = { id, label, plays, songs: countSongs(history.songs) };
  const earlier = await listImports(database, listenerId);
  const kept = [...earlier.filter((other) => !replaces.includes(other.id)), entry];
  const total = (what: "songs" | "plays"): number => kept.reduce((sum, one) => sum + one[what], 0);
  checkRoom(kept.length, total("songs"));
  const marks = total("plays") > MOST.marks ? [] : history.marks;
  const isSaved = await saveImport(database, listenerId, entry, { ...history, marks }, replaces);
  if (!isSaved)
    throw new Refusal(
      "conflict",
      "Your data was deleted during this import, so it was not kept. Import it again if you want it.",
    );
  return { ...entry, repeated: kept.length <= earlier.length };
}

function checkRoom(imports: number, songs: number): void {
  if (imports <= MOST.imports && songs <= MOST.songs) return;
  const room = `${MOST.imports} imports and ${MOST.songs.toLocaleString("en")} songs`;
  throw new Refusal("too_large", `A history has room for ${room}. Remove an import, or give a smaller file.`);
}
