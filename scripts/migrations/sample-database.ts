// Makes a small database with a row in every table. The tests open it after every later migration.
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TurnRequest } from "@/lib/contracts/api";
import type { Turn } from "@/lib/contracts/turn";
import { historyOf } from "@/lib/memory/history";
import { marksByArtist } from "@/lib/memory/overlap";
import { type App, openApp } from "@/lib/server/app";
import { invitationLink } from "@/lib/server/links";
import { editPlaylist } from "@/lib/server/playlist";
import { notePlay, ownedSession, rateTrack } from "@/lib/server/sessions";
import { readSettings } from "@/lib/server/settings";
import { finishedTurn } from "@/lib/server/turns/live-turn";
import { writeCorrection } from "@/lib/store/admin/corrections";
import { saveImport } from "@/lib/store/history";
import { saveImportedTracks } from "@/lib/store/imported-tracks";
import { sharedLimiters } from "@/lib/store/limiters";
import { changeListener, createListener } from "@/lib/store/listeners";
import { mergeListeners } from "@/lib/store/merge-listeners";
import { responseCache } from "@/lib/store/response-cache";
import { createSession, shareSession } from "@/lib/store/sessions";
import { createToken } from "@/lib/store/tokens";
import { createTransfer } from "@/lib/store/transfers";
import manifest from "@/package.json" with { type: "json" };
import { imported } from "@/testing/small-catalog";
import { ROOT } from "../steps/run.js";

const OFFLINE = { MUSIC_SOURCES: "catalog", EMBEDDINGS: "off", LOG_LEVEL: "warn", SEED: "sample" };

async function converse(app: App, listenerId: string): Promise<void> {
  const session = await ownedSession(app, (await createSession(app.database, listenerId)).id, listenerId);
  const send = async (request: TurnRequest): Promise<Turn> => finishedTurn(await app.turns.submit(session, request));
  const first = await send({ text: "Mellow 90s music like Portishead, but no Massive Attack" });
  const [liked, played] = first.tracks;
  if (!liked || !played) throw new Error(`The sample's first turn found too few tracks: ${first.reply}`);
  await rateTrack(app, session, liked.id, "like");
  await notePlay(app, session, played.id);
  await editPlaylist(app, session, { type: "move", trackId: played.id, to: 0 });
  await send({ text: "More like the second one, and never play Coldplay again" });
  await send({ action: { type: "dial", obscurity: 0.9 } });
  await writeCorrection(app.database, first.id, { text: first.text, entities: first.understanding.entities });
  await shareSession(app.database, session.id);
}

async function fill(app: App): Promise<void> {
  const { database } = app;
  const { listenerId: id } = await createListener(database, "invited");
  await mergeListeners(database, (await createListener(database, "guest")).listenerId, id);
  await changeListener(database, id, { commands: true });
  await invitationLink(database, { id: "sample", label: "Sample guest" });
  const track = imported("Sample Artist", "Sample Song", { year: 1994, artistGenres: ["trip hop"] });
  await saveImportedTracks(database, new Map([["sample", track]]));
  const marks = marksByArtist(new Map([["Björk", [1, 2, 3]]]));
  const history = { ...historyOf([{ artist: "Björk", title: "Jóga", plays: 3 }]), marks };
  await saveImport(database, id, { id: "sample", label: "history.json", plays: 3, songs: 1 }, history);
  await createToken(database, id, "Sample host");
  await createTransfer(database, id, new Date());
  await responseCache(database).set("sample", { body: "{}", expiresAt: Date.now() + 60_000 });
  await sharedLimiters(database)({ keyPrefix: "sample", points: 1, duration: 60 }).consume("sample");
  await converse(app, id);
}

const file = path.join(ROOT, "testing", "databases", `${manifest.version}.db`);
if (existsSync(file)) throw new Error(`${file} exists. Raise the version, or delete the file if that is unreleased.`);
const home = mkdtempSync(path.join(tmpdir(), "beatdebate-sample-"));
const app = await openApp(readSettings({ ...OFFLINE, BEATDEBATE_HOME: home }));
try {
  await fill(app);
  mkdirSync(path.dirname(file), { recursive: true });
  // Small pages make a small file.
  await app.database.$executeRaw`PRAGMA page_size = 1024`;
  await app.database.$executeRaw`VACUUM INTO ${file}`;
  console.log(`Wrote ${file}`);
} finally {
  await app.close();
  rmSync(home, { recursive: true });
}
