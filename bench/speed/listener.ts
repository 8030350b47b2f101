import { createdSchema, sessionSchema } from "@/lib/contracts/api";
import { type Turn, turnSchema } from "@/lib/contracts/turn";
import type { Server } from "./server";

const PATIENCE_MS = 30_000;
const TURN_EVENT = 'data: {"type":"data-turn"';

/** Times are from the request's sending. */
export type Timed = { firstEventMs: number; ms: number; turn: Turn };

/** One browser. It reads turns as the page does, from their stream. */
export class Listener {
  private cookie = "";

  constructor(private readonly server: Server) {}

  async newSession(): Promise<string> {
    const response = await call(this.server, "/api/sessions", { method: "POST", headers: { cookie: this.cookie } });
    this.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    return createdSchema.parse(await response.json()).id;
  }

  /** In a new session, unless one is given. Rejects unless the turn is done. */
  async ask(text: string, sessionId?: string): Promise<Timed> {
    const path = `/api/sessions/${sessionId ?? (await this.newSession())}/turns`;
    const request = { method: "POST", headers: { cookie: this.cookie }, body: JSON.stringify({ text }) };
    const sentAt = performance.now();
    const { body } = await call(this.server, path, request);
    let firstEventMs = Number.NaN;
    let stream = "";
    for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      stream += chunk;
      if (Number.isNaN(firstEventMs) && stream.includes(TURN_EVENT)) firstEventMs = performance.now() - sentAt;
    }
    return { firstEventMs, ms: performance.now() - sentAt, turn: doneTurn(stream) };
  }

  /** Sends a history file, then reloads the taste page's data as the page does. Gives the import's status. */
  async upload(file: Uint8Array<ArrayBuffer>): Promise<number> {
    const headers = { cookie: this.cookie };
    const response = await fetch(`${this.server.address}/api/me/history`, { method: "POST", headers, body: file });
    await response.text();
    await (await call(this.server, "/api/me/taste", { headers })).text();
    return response.status;
  }

  async share(sessionId: string): Promise<void> {
    await call(this.server, `/api/sessions/${sessionId}/share`, { method: "POST", headers: { cookie: this.cookie } });
  }

  async storedTurns(sessionId: string): Promise<Turn[]> {
    const response = await call(this.server, `/api/sessions/${sessionId}`, { headers: { cookie: this.cookie } });
    return sessionSchema.parse(await response.json()).turns;
  }
}

export async function call({ address }: Server, path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(address + path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response;
}

/** One after another, each in a new session. */
export async function askEach(server: Server, texts: string[]): Promise<Timed[]> {
  const listener = new Listener(server);
  const timings: Timed[] = [];
  for (const text of texts) timings.push(await listener.ask(text));
  return timings;
}

function doneTurn(stream: string): Turn {
  const last = stream.split("\n").findLast((line) => line.startsWith(TURN_EVENT));
  if (!last) throw new Error(`A stream held no turn: ${stream}`);
  const turn = turnSchema.parse(JSON.parse(last.slice("data: ".length)).data);
  if (turn.status !== "done") throw new Error(`“${turn.text}” ended as ${turn.status}: ${turn.reply}`);
  return turn;
}
