import { healthSchema } from "@/lib/contracts/api";
import { call, Listener } from "../listener";
import { multiply } from "../multiply";
import { percentile, type Row } from "../rows";
import type { Server } from "../server";
import { ADMIN_TOKEN, type Workshop } from "../workshop";
import { firstAnswer } from "./importing";
import { timeTurns } from "./turns";

/** The real conversations that all the stored ones are copies of. */
const ORIGINALS = { sessions: 25, turnsEach: 4 };
const ADMIN_TRIES = 5;
const ADMIN_PATHS = [
  "/admin",
  "/api/admin/overview",
  "/api/admin/sessions",
  "/api/admin/sessions?q=matchless",
  "/api/admin/turns",
  "/api/admin/turns?q=matchless",
  "/api/admin/turns?flags=low-confidence,unresolved",
  "/api/admin/turns?flags=disliked",
];

export async function* large(workshop: Workshop): AsyncIterable<Row> {
  const { times, stored } = workshop.sizes;
  const settings = { BEATDEBATE_HOME: await workshop.newHome() };
  const turnIds = await converse(await workshop.serve(settings), workshop);
  await workshop.clear();
  const conversations = Math.ceil(stored / turnIds.length);
  await multiply(settings.BEATDEBATE_HOME, { catalogue: times, conversations });

  const server = await workshop.serve(settings);
  yield* firstAnswer(server, workshop.text(0), 15);
  const { catalog } = healthSchema.parse(await (await call(server, "/api/health")).json());
  yield { measure: "Tracks in the catalogue", value: catalog.tracks };
  yield { measure: "Stored turns", value: conversations * turnIds.length };
  yield* timeTurns(server, workshop, { whole: 400 });
  for (const path of ADMIN_PATHS) yield await timeAdmin(server, path, path);
  yield await timeAdmin(server, `/api/admin/turns/${turnIds[0]}`, "/api/admin/turns/{turnId}");
  yield { measure: "Memory without embeddings, peak", value: server.megabytes("peak"), unit: "MB", atMost: 1000 };
}

async function converse(server: Server, workshop: Workshop): Promise<string[]> {
  const listener = new Listener(server);
  const texts = workshop.texts(Math.min(workshop.sizes.stored, ORIGINALS.sessions * ORIGINALS.turnsEach));
  const turnIds: string[] = [];
  while (texts.length > 0) {
    const sessionId = await listener.newSession();
    for (const text of texts.splice(0, ORIGINALS.turnsEach))
      turnIds.push((await listener.ask(text, sessionId)).turn.id);
  }
  return turnIds;
}

async function timeAdmin(server: Server, path: string, label: string): Promise<Row> {
  const times: number[] = [];
  while (times.length < ADMIN_TRIES) {
    const sentAt = performance.now();
    await (await call(server, path, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } })).text();
    times.push(performance.now() - sentAt);
  }
  return { measure: `${label}, median`, value: percentile(times, 50), unit: "ms", atMost: 300 };
}
