import {
  correctionRequestSchema,
  listQuerySchema,
  signInRequestSchema,
  trialRequestSchema,
} from "@/lib/contracts/admin";
import type { Operations } from "./operation";

export const ADMIN_CALLS: Operations = {
  "POST /api/admin/sign-in": { id: "signIn", summary: "Trade the admin token for a cookie", body: signInRequestSchema },
  "DELETE /api/admin/sign-in": { id: "signOut", summary: "Drop that cookie" },
  "GET /api/admin/overview": {
    id: "getOverview",
    summary: "Figures for the latest turns",
    caller: "admin",
    reply: "AdminOverview",
  },
  "GET /api/admin/sessions": {
    id: "listAllSessions",
    summary: "A page of everyone's sessions",
    caller: "admin",
    query: listQuerySchema,
    reply: "AdminSessionPage",
  },
  "GET /api/admin/turns": {
    id: "listAllTurns",
    summary: "A page of everyone's turns",
    caller: "admin",
    query: listQuerySchema,
    reply: "AdminTurnPage",
  },
  "GET /api/admin/turns/{turnId}": {
    id: "inspectTurn",
    summary: "A turn with its trace",
    caller: "admin",
    reply: "Inspection",
  },
  "PUT /api/admin/turns/{turnId}/correction": {
    id: "correctTurn",
    summary: "Correct a turn's entities",
    caller: "admin",
    body: correctionRequestSchema,
  },
  "DELETE /api/admin/turns/{turnId}/correction": {
    id: "deleteCorrection",
    summary: "Withdraw a correction",
    caller: "admin",
  },
  "GET /api/admin/corrections": {
    id: "exportCorrections",
    summary: "Every correction, one on each line",
    caller: "admin",
    sends: ["application/jsonl"],
  },
  "POST /api/admin/try": {
    id: "tryMessage",
    summary: "See how a message would be read and planned",
    caller: "admin",
    body: trialRequestSchema,
    reply: "Trial",
  },
};
