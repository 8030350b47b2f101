import { correctionRequestSchema } from "@/lib/contracts/admin";
import { correctTurn, turnInspector } from "@/lib/server/admin/turns";
import { noContent, route } from "@/lib/server/http/route";
import { deleteCorrection } from "@/lib/store/admin/corrections";

export const PUT = route(
  { access: turnInspector, body: correctionRequestSchema },
  async ({ app, inspection, body }) => {
    await correctTurn(app, inspection, body.entities);
    return noContent();
  },
);

export const DELETE = route({ access: turnInspector }, async ({ app, inspection }) => {
  await deleteCorrection(app.database, inspection.turn.id);
  return noContent();
});
