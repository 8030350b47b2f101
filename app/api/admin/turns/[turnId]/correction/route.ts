import { correctionQuerySchema, correctionRequestSchema } from "@/lib/contracts/admin";
import { correctTurn, turnInspector } from "@/lib/server/admin/turns";
import { route } from "@/lib/server/http/route";

export const PUT = route(
  {
    id: "correctTurn",
    summary: "Correct a turn's entities",
    access: turnInspector,
    query: correctionQuerySchema,
    body: correctionRequestSchema,
  },
  async ({ app, inspection, query, body }) => {
    await correctTurn(app, inspection, body.entities, query.replaces);
  },
);

export const DELETE = route(
  { id: "deleteCorrection", summary: "Withdraw a correction", access: turnInspector, query: correctionQuerySchema },
  async ({ app, inspection, query }) => {
    await correctTurn(app, inspection, null, query.replaces);
  },
);
