import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Labelled } from "@/bench/eval/understanding/public-sets";
import { healthSchema } from "@/lib/contracts/api";
import type { ModelReading } from "@/lib/understanding/model-reading";
import { EMBEDDINGS_FOLDER } from "@/testing/embeddings";
import { startFakeGemini } from "@/testing/fakes/gemini";
import { tokensIn } from "@/testing/fakes/model";
import { scriptedModel } from "@/testing/scripted-model";
import { askEach, call, Listener } from "../listener";
import { percentile, type Row } from "../rows";
import type { Server } from "../server";
import type { Workshop } from "../workshop";

const MODEL_DELAY_MS = 500;
const EMBEDDINGS_PATIENCE_SECONDS = 90;

export async function* turns(workshop: Workshop): AsyncIterable<Row> {
  yield* timeTurns(await workshop.serve(), workshop, { firstEvent: 50, whole: 150 });
}

export async function* embeddings(workshop: Workshop): AsyncIterable<Row> {
  const home = await workshop.newHome();
  mkdirSync(EMBEDDINGS_FOLDER, { recursive: true });
  symlinkSync(EMBEDDINGS_FOLDER, path.join(home, "embeddings"));
  const server = await workshop.serve({ BEATDEBATE_HOME: home, EMBEDDINGS: "local" });
  await embeddingsLoaded(server);
  yield* timeTurns(server, workshop, { firstEvent: 50, whole: 150 });
  yield { measure: "Memory with the embedding model, peak", value: server.megabytes("peak"), unit: "MB", atMost: 700 };
}

export async function* model(workshop: Workshop): AsyncIterable<Row> {
  let reply = scriptedModel();
  const gemini = workshop.keep(await startFakeGemini((asked) => reply(asked), { delayMs: MODEL_DELAY_MS }));
  const settings = { GOOGLE_GENERATIVE_AI_API_KEY: "benchmark", GEMINI_BASE_URL: gemini.baseUrl };
  const listener = new Listener(await workshop.serve({ ...settings, LLM_CALLS_PER_MINUTE: "1000" }));
  const [times, calls, tokens]: [number[], number[], number[]] = [[], [], []];
  for (const request of workshop.requests.slice(0, workshop.sizes.slowTurns)) {
    reply = scriptedModel({ reading: { entities: namesIn(request) } });
    times.push((await listener.ask(request.text)).ms);
    const made = gemini.calls.splice(0);
    calls.push(made.length);
    tokens.push(tokensIn(...made.flatMap(({ system, prompt }) => [system, prompt])));
  }
  const measure = `Turn with a model that takes ${MODEL_DELAY_MS} ms a call, p95`;
  yield { measure, value: percentile(times, 95), unit: "ms", atMost: 1800 };
  yield { measure: "Model calls in a turn, most", value: Math.max(...calls), atMost: 4 };
  yield { measure: "Model calls in a turn, median", value: percentile(calls, 50) };
  yield { measure: "Prompt tokens in a turn, most", value: Math.max(...tokens), atMost: 6000 };
}

export async function* timeTurns(
  server: Server,
  workshop: Workshop,
  targets: { firstEvent?: number; whole: number },
): AsyncIterable<Row> {
  const cpuBefore = server.cpuMs();
  const timings = await askEach(server, workshop.texts(workshop.sizes.turns));
  const [firsts, wholes] = [timings.map(({ firstEventMs }) => firstEventMs), timings.map(({ ms }) => ms)];
  yield { measure: "First streamed event, p95", value: percentile(firsts, 95), unit: "ms", atMost: targets.firstEvent };
  yield { measure: "Whole turn with no model, p95", value: percentile(wholes, 95), unit: "ms", atMost: targets.whole };
  yield { measure: "Whole turn with no model, median", value: percentile(wholes, 50), unit: "ms" };
  const cpuMs = (server.cpuMs() - cpuBefore) / timings.length;
  yield { measure: "Server's CPU time for a new session and its turn", value: cpuMs, unit: "ms" };
  yield { measure: "Turns that showed tracks", value: timings.filter(({ turn }) => turn.tracks.length > 0).length };
}

/** The fake reads a request as its labels do. */
function namesIn({ entities }: Labelled): ModelReading["entities"] {
  return entities.map(({ text, type }) => ({
    text,
    type: type === "artist" ? "artist" : "track",
    value: text,
    role: "like",
    artist: null,
  }));
}

async function embeddingsLoaded(server: Server): Promise<void> {
  for (let seconds = 0; ; seconds++) {
    const health = healthSchema.parse(await (await call(server, "/api/health")).json());
    if (health.embeddings) return;
    if (seconds === EMBEDDINGS_PATIENCE_SECONDS)
      throw new Error(health.notices.map(({ message }) => message).join(" "));
    await sleep(1000);
  }
}
