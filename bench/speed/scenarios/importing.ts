import { Listener } from "../listener";
import type { Row } from "../rows";
import type { Server } from "../server";
import type { Workshop } from "../workshop";

export async function* importing(workshop: Workshop): AsyncIterable<Row> {
  yield { measure: "Import of tracks-2024", value: (await workshop.importOnce()).ms / 1000, unit: "s", atMost: 15 };
  yield* firstAnswer(await workshop.serve(), workshop.text(0), 4);
}

export async function* firstAnswer(server: Server, text: string, atMost: number): AsyncIterable<Row> {
  await new Listener(server).ask(text);
  yield { measure: "Start to first answer", value: (performance.now() - server.launchedAt) / 1000, unit: "s", atMost };
  yield { measure: "Server's CPU time until then", value: server.cpuMs() / 1000, unit: "s" };
}
