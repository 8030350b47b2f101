import type { Inspection, Label } from "@/lib/contracts/admin";
import { saveCorrection } from "@/lib/store/admin/corrections";
import { inspectTurn } from "@/lib/store/admin/inspection";
import type { App } from "../app";
import type { Access } from "../http/access";
import { Refusal } from "../refusal";
import { admin } from "./access";

export const turnInspector: Access<{ inspection: Inspection }> = async (call) => {
  await admin(call);
  const inspection = await inspectTurn(call.app.database, String(call.params.turnId));
  if (!inspection) throw new Refusal("not_found", "There is no such turn. Its listener may have deleted it.");
  return { inspection };
};

export async function correctTurn({ database }: App, { turn }: Inspection, entities: Label[]): Promise<void> {
  if (turn.action) throw new Refusal("invalid_request", "A button sent this turn, so it has no words to correct.");
  const stray = entities.find((entity) => !isPlaced(entity, turn.text));
  if (stray) {
    throw new Refusal("invalid_request", `The message does not have “${stray.text}” at that span. Copy its words.`);
  }
  await saveCorrection(database, turn.id, { text: turn.text, entities });
}

function isPlaced({ text, span: [start, end] }: Label, message: string): boolean {
  return text !== "" && start >= 0 && end === start + text.length && message.slice(start, end) === text;
}
