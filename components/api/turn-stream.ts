import { parseJsonEventStream, uiMessageChunkSchema } from "ai";
import { z } from "zod";
import type { Turn } from "@/lib/contracts/turn";
import { applyTurnEvent, type TurnEvent, turnPartSchemas } from "@/lib/contracts/turn-events";

const eventSchema: z.ZodType<TurnEvent> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("data-turn"), data: turnPartSchemas.turn }),
  z.object({ type: z.literal("data-plan"), data: turnPartSchemas.plan }),
  z.object({ type: z.literal("data-shortlist"), data: turnPartSchemas.shortlist }),
  z.object({ type: z.literal("data-argument"), data: turnPartSchemas.argument }),
]);

const CUT_OFF = "The connection dropped in mid-debate. The debate goes on, and this page will catch up.";

/** Reports the turn as it grows and resolves to the finished one. */
export async function readTurn(response: Response, onProgress: (turn: Turn) => void): Promise<Turn> {
  if (!response.body) throw new Error(CUT_OFF);
  const chunks = parseJsonEventStream({ stream: response.body, schema: uiMessageChunkSchema }).getReader();
  let turn: Turn | null = null;
  while (true) {
    const { value: chunk } = await chunks.read().catch((cause: unknown) => {
      throw new Error(CUT_OFF, { cause });
    });
    if (!chunk) break;
    if (!chunk.success) throw chunk.error;
    if (chunk.value.type === "error") throw new Error(chunk.value.errorText);
    if (!chunk.value.type.startsWith("data-")) continue;
    const event = eventSchema.parse(chunk.value);
    turn = event.type === "data-turn" ? event.data : turn && applyTurnEvent(turn, event);
    if (turn) onProgress(turn);
  }
  if (!turn || turn.status === "running") throw new Error(CUT_OFF);
  return turn;
}

/** The turns with this one in its place, or added at the end. A finished turn never goes back to running. */
export function withTurn(turns: readonly Turn[], turn: Turn): Turn[] {
  if (!turns.some(({ id }) => id === turn.id)) return [...turns, turn];
  return turns.map((known) => (known.id === turn.id && known.status === "running" ? turn : known));
}
