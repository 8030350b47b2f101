import { setTimeout as sleep } from "node:timers/promises";
import { Listener, type Timed } from "../listener";
import { percentile, type Row } from "../rows";
import type { Server } from "../server";
import type { Workshop } from "../workshop";

const TURNS_IN_SESSION = 4;
const SAMPLES = 40;
/** What "level" allows, in percent. */
const MOST_GROWTH = 10;

type Conversation = { listener: Listener; sessionId: string; answers: Timed[] };

/** Listeners who never pause. */
export async function* load(workshop: Workshop): AsyncIterable<Row> {
  const { listeners, seconds } = workshop.sizes;
  const server = await workshop.serve();
  const [startedAt, cpuBefore] = [performance.now(), server.cpuMs()];
  const isOver = (): boolean => performance.now() - startedAt > seconds * 1000;
  const conversations: Conversation[] = [];
  let [sent, errors] = [0, 0];

  async function converse(listener: Listener): Promise<void> {
    const conversation: Conversation = { listener, sessionId: await listener.newSession(), answers: [] };
    conversations.push(conversation);
    while (conversation.answers.length < TURNS_IN_SESSION && !isOver()) {
      conversation.answers.push(await listener.ask(workshop.text(sent++), conversation.sessionId));
    }
  }

  async function listen(): Promise<void> {
    const listener = new Listener(server);
    while (!isOver()) await converse(listener).catch((error: Error) => errors++ === 0 && console.error(error));
  }

  const [growth] = await Promise.all([watch(server, seconds), ...Array.from({ length: listeners }, listen)]);
  const times = conversations.flatMap(({ answers }) => answers.map(({ ms }) => ms));
  const rate = times.length / ((performance.now() - startedAt) / 1000);
  yield { measure: `Turns a second, ${listeners} listeners for ${seconds} s`, value: rate, atLeast: 30 };
  yield { measure: "Whole turn, p95", value: percentile(times, 95), unit: "ms" };
  yield { measure: "Server's CPU time for a turn", value: (server.cpuMs() - cpuBefore) / times.length, unit: "ms" };
  yield { measure: "Errors", value: errors, atMost: 0 };
  yield { measure: "Answers that are not stored as they were shown", value: await lost(conversations), atMost: 0 };
  yield* growth;
}

/** Compares the last quarter of the time with the second, by when connections are open and caches warm. */
async function watch(server: Server, seconds: number): Promise<Row[]> {
  const [files, memory]: [number[], number[]] = [[], []];
  while (files.length < SAMPLES) {
    await sleep((seconds * 1000) / SAMPLES);
    files.push(server.openFiles());
    memory.push(server.megabytes("now"));
  }
  const quarter = (samples: number[], index: number): number =>
    percentile(samples.slice((SAMPLES * index) / 4, (SAMPLES * (index + 1)) / 4), 50);
  const growth = (samples: number[]): number => 100 * (quarter(samples, 3) / quarter(samples, 1) - 1);
  return [
    { measure: "Growth of open files, second quarter to last", value: growth(files), unit: "%", atMost: MOST_GROWTH },
    { measure: "Growth of memory, second quarter to last", value: growth(memory), unit: "%", atMost: MOST_GROWTH },
    { measure: "Memory, peak", value: server.megabytes("peak"), unit: "MB" },
  ];
}

async function lost(conversations: Conversation[]): Promise<number> {
  let count = 0;
  for (const { listener, sessionId, answers } of conversations) {
    const stored = new Set((await listener.storedTurns(sessionId)).map((turn) => JSON.stringify(turn)));
    count += answers.filter(({ turn }) => !stored.has(JSON.stringify(turn))).length;
  }
  return count;
}
