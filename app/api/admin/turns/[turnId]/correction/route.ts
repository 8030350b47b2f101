import { correctionRequestSchema } from "@/lib/contracts/admin";
import { correctTurn, turnInspector } from "@/lib/server/admin/turns";
import { route } from "@/lib/server/http/route";
import { deleteCorrection } from "@/lib/store/admin/corrections";

export const PUT = route(
  { id: "correctTurn", summary: "Correct a turn's entities", access: turnInspector, body: correctionRequestSchema },
  async ({ app, inspection, body }) => {
    await correctTurn(app, inspection, body.entities);
  },
);

export const DELETE = route(
  { id: "deleteCorrection", summary: "Withdraw a correction", access: turnInspector },
  async ({ app, inspection }) => {
    await deleteCorrection(app.database, inspection.turn.id);
  },
);
