import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { healthSchema } from "@/lib/contracts/api";
import { call, Listener } from "../listener";
import { percentile, type Row } from "../rows";
import type { Server } from "../server";
import type { Workshop } from "../workshop";

/** Calls leave by the clock, answered or not, so that a stall counts for as long as it lasts. */
const HEALTH_EVERY_MS = 20;
const WRITE_EVERY_MS = 200;
const HISTORY = { plays: 300_000, songs: 60_000, artists: 6000 };

export async function* busy(workshop: Workshop): AsyncIterable<Row> {
  // Made first, since open connections would time out meanwhile.
  const [blank, endless] = [blankRows(200_000), blankRows(300e6)];
  const [history, zipped] = [spotifyHistory(2020), zipSync({ "history.json": spotifyHistory(2023) })];
  const home = await workshop.newHome();
  const server = await workshop.serve({ BEATDEBATE_HOME: home });
  const uploader = new Listener(server);
  await uploader.ask(workshop.text(0));
  const upload = (file: Uint8Array<ArrayBuffer>, status: number) => async (): Promise<void> => {
    const given = await uploader.upload(file);
    if (given !== status) throw new Error(`An upload answered ${given}, not ${status}.`);
  };

  yield* during(server, "200,000 blank rows", upload(blank, 200));
  yield* during(server, "300 million blank rows", upload(endless, 413));
  yield* during(server, `A history of ${Math.round(history.length / 1e6)} MB`, upload(history, 200));
  yield* during(server, "Another, zipped", upload(zipped, 200));
  yield* during(server, "Import of tracks-114k and rebuild", async () => {
    const before = await trackCount(server);
    await workshop.importTracks("tracks-114k", home);
    while ((await trackCount(server)) === before) await sleep(WRITE_EVERY_MS);
  });
  yield { measure: "Memory, peak", value: server.megabytes("peak"), unit: "MB" };
}

/** Meanwhile another listener starts sessions, since a write that waits for the database must hold nobody up. */
async function* during(server: Server, what: string, work: () => Promise<void>): AsyncIterable<Row> {
  const other = new Listener(server);
  const startedAt = performance.now();
  const working = work();
  const [health, writes] = await Promise.all([
    timeUntil(working, HEALTH_EVERY_MS, () => trackCount(server)),
    timeUntil(working, WRITE_EVERY_MS, () => other.newSession()),
  ]);
  yield { measure: what, value: (performance.now() - startedAt) / 1000, unit: "s" };
  yield { measure: "  health meanwhile, p99", value: percentile(health, 99), unit: "ms", atMost: 100 };
  yield { measure: "  another's new session, slowest", value: percentile(writes, 100), unit: "ms" };
}

async function timeUntil(end: Promise<void>, everyMs: number, request: () => Promise<unknown>): Promise<number[]> {
  const times: Promise<number>[] = [];
  const timer = setInterval(() => {
    const sentAt = performance.now();
    times.push(request().then(() => performance.now() - sentAt));
  }, everyMs);
  await end.finally(() => clearInterval(timer));
  return Promise.all(times);
}

async function trackCount(server: Server): Promise<number> {
  return healthSchema.parse(await (await call(server, "/api/health")).json()).catalog.tracks;
}

function blankRows(count: number): Buffer<ArrayBuffer> {
  return gzipSync(`artist,title\nLow,Words${"\n".repeat(count)}`);
}

/** A play every five minutes, with the fields of Spotify's extended history that take up room. */
function spotifyHistory(year: number): Buffer<ArrayBuffer> {
  const entries = Array.from({ length: HISTORY.plays }, (_, play) => ({
    ts: new Date(Date.UTC(year, 0, 1, 0, play * 5)).toISOString(),
    platform: "Android OS 13 API 33",
    ms_played: 200_000,
    ip_addr: "192.0.2.1",
    master_metadata_track_name: `Song number ${play % HISTORY.songs} of ${year}`,
    master_metadata_album_artist_name: `Artist ${play % HISTORY.artists}`,
    master_metadata_album_album_name: "An album with an ordinary name",
    spotify_track_uri: `spotify:track:${String(play % HISTORY.songs).padStart(22, "0")}`,
    ...{ episode_name: null, reason_start: "trackdone", reason_end: "trackdone", shuffle: false, skipped: false },
  }));
  return Buffer.from(JSON.stringify(entries));
}
