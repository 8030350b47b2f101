import type { Inspection, Label } from "@/lib/contracts/admin";
import { writeCorrection } from "@/lib/store/admin/corrections";
import { inspectTurn } from "@/lib/store/admin/inspection";
import type { App } from "../app";
import type { Access } from "../http/call";
import { Refusal } from "../refusal";
import { admin } from "./access";

export const turnInspector: Access<{ inspection: Inspection }> = async (call) => {
  await admin(call);
  const inspection = await inspectTurn(call.app.database, String(call.params.turnId));
  if (!inspection) throw new Refusal("not_found", "There is no such turn. Its listener may have deleted it.");
  return { inspection };
};

/** Null for `entities` withdraws the correction. */
export async function correctTurn(
  { database }: App,
  { turn }: Inspection,
  entities: Label[] | null,
  replaces?: string,
): Promise<void> {
  if (entities) checkLabels(turn, entities);
  if (await writeCorrection(database, turn.id, entities && { text: turn.text, entities }, replaces)) return;
  throw new Refusal("conflict", "This turn’s correction has changed since you loaded it. Look at the newer one first.");
}

function checkLabels(turn: Inspection["turn"], entities: Label[]): void {
  if (turn.action) throw new Refusal("invalid_request", "A button sent this turn, so it has no words to correct.");
  const stray = entities.find((entity) => !isPlaced(entity, turn.text));
  if (stray) {
    throw new Refusal("invalid_request", `The message does not have “${stray.text}” at that span. Copy its words.`);
  }
}

function isPlaced({ text, span: [start, end] }: Label, message: string): boolean {
  return text !== "" && start >= 0 && end === start + text.length && message.slice(start, end) === text;
}
