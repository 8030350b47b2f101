import { setTimeout as sleep } from "node:timers/promises";
import { type FakeMusic, startFakeMusic } from "@/testing/fakes/music/services";
import { askEach, Listener } from "../listener";
import { percentile, type Row } from "../rows";
import type { Workshop } from "../workshop";

const DELAY_MS = 150;
/** Lets the services' allowances refill, as they do while a listener reads. */
const PAUSE_MS = 1000;
const CROWD_TURNS_EACH = 3;
/** Later turns would meet an open breaker, and only be faster. */
const HANGING_REQUESTS = ["Something like Radiohead", "Sad 90s shoegaze", "Songs by Nina Simone"];

export async function* sources(workshop: Workshop): AsyncIterable<Row> {
  const music = await startMusic(workshop);
  const listener = new Listener(await workshop.serve(music.env));
  const [cold, repeated, calls]: [number[], number[], number[]] = [[], [], []];
  for (const text of workshop.texts(workshop.sizes.slowTurns)) {
    const before = callCounts(music);
    cold.push((await listener.ask(text)).ms);
    await sleep(PAUSE_MS);
    calls.push(Math.max(...callCounts(music).map((count, index) => count - (before[index] ?? 0))));
    repeated.push((await listener.ask(text)).ms);
  }
  yield { measure: "Cold turn, p95", value: percentile(cold, 95), unit: "ms", atMost: 4000 };
  yield { measure: "Calls to one service in a cold turn, most", value: Math.max(...calls), atMost: 10 };
  yield { measure: "Repeated request, p95", value: percentile(repeated, 95), unit: "ms", atMost: 300 };
  yield { measure: "Repeated request, median", value: percentile(repeated, 50), unit: "ms" };
}

export async function* crowd(workshop: Workshop): AsyncIterable<Row> {
  const music = await startMusic(workshop);
  const server = await workshop.serve(music.env);
  const { crowd: listeners } = workshop.sizes;
  const texts = workshop.texts(listeners * CROWD_TURNS_EACH);
  const asking = Array.from({ length: listeners }, () => askEach(server, texts.splice(0, CROWD_TURNS_EACH)));
  const times = (await Promise.all(asking)).flat().map(({ ms }) => ms);
  const refused = Object.values(music.services).reduce((sum, service) => sum + service.refused, 0);
  yield { measure: `Calls over a service's limit, ${listeners} listeners at once`, value: refused, atMost: 0 };
  yield { measure: "Calls in all", value: callCounts(music).reduce((sum, count) => sum + count) };
  yield { measure: "Whole turn, p95", value: percentile(times, 95), unit: "ms" };
}

export async function* hanging(workshop: Workshop): AsyncIterable<Row> {
  const music = await startMusic(workshop);
  for (const service of Object.values(music.services)) service.override = () => "hang";
  const timings = await askEach(await workshop.serve(music.env), HANGING_REQUESTS);
  const slowest = Math.max(...timings.map(({ ms }) => ms));
  const empty = timings.filter(({ turn }) => turn.tracks.length === 0).length;
  yield { measure: "Turn with every source hanging, slowest", value: slowest, unit: "ms", atMost: 5000 };
  yield { measure: "Answers with no tracks", value: empty, atMost: 0 };
}

async function startMusic(workshop: Workshop): Promise<FakeMusic> {
  return workshop.keep(await startFakeMusic({ delayMs: DELAY_MS, anyName: true }));
}

function callCounts({ services }: FakeMusic): number[] {
  return Object.values(services).map(({ requests }) => requests.length);
}
