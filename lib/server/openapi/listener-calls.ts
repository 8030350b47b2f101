import { playRequestSchema } from "@/lib/contracts/api";
import { claimRequestSchema, tokenRequestSchema } from "@/lib/contracts/me";
import { exportQuerySchema } from "@/lib/contracts/playlist";
import { tasteEditSchema, uploadQuerySchema, userImportSchema } from "@/lib/contracts/taste";
import { PLAYLIST_MEDIA_TYPES } from "@/lib/formats/playlist";
import type { Operations } from "./operation";

export const LISTENER_CALLS: Operations = {
  "GET /api/crate": { id: "getCrate", summary: "The caller's liked tracks", caller: "newcomer", reply: "Crate" },
  "DELETE /api/crate": {
    id: "removeFromCrate",
    summary: "Take back a like in every session",
    caller: "newcomer",
    query: playRequestSchema,
  },
  "GET /api/crate/export": {
    id: "exportCrate",
    summary: "The crate as a file",
    caller: "newcomer",
    query: exportQuerySchema,
    sends: PLAYLIST_MEDIA_TYPES,
  },
  "DELETE /api/me": { id: "deleteEverything", summary: "Delete all that is kept about the caller", caller: "listener" },
  "GET /api/me/export": {
    id: "exportEverything",
    summary: "All that is kept about the caller",
    caller: "listener",
    sends: ["application/json"],
  },
  "GET /api/me/taste": {
    id: "getTaste",
    summary: "What has been learnt of the caller's taste",
    caller: "newcomer",
    reply: "Taste",
  },
  "PATCH /api/me/taste": {
    id: "editTaste",
    summary: "Lift a block, or forget some or all of the taste",
    caller: "listener",
    body: tasteEditSchema,
  },
  "POST /api/me/history": {
    id: "importHistoryFile",
    summary: "Import a listening history from a file",
    caller: "newcomer",
    query: uploadQuerySchema,
    upload: true,
    reply: "ImportedHistory",
  },
  "POST /api/me/history/user": {
    id: "importHistoryOfUser",
    summary: "Import a Last.fm or ListenBrainz user's history",
    caller: "newcomer",
    body: userImportSchema,
    reply: "ImportedHistory",
  },
  "DELETE /api/me/history/{id}": { id: "deleteHistory", summary: "Delete one imported history", caller: "listener" },
  "GET /api/me/tokens": {
    id: "listTokens",
    summary: "The caller's MCP tokens",
    caller: "newcomer",
    reply: "TokenList",
  },
  "POST /api/me/tokens": {
    id: "createToken",
    summary: "Make an MCP token, which is shown once",
    caller: "newcomer",
    body: tokenRequestSchema,
    reply: "NewToken",
    status: 201,
  },
  "DELETE /api/me/tokens/{id}": { id: "revokeToken", summary: "Revoke an MCP token", caller: "listener" },
  "POST /api/me/transfer": {
    id: "createTransfer",
    summary: "Make a link that lets another browser be this listener",
    caller: "listener",
    reply: "Transfer",
    status: 201,
  },
  "POST /api/me/transfer/claim": {
    id: "claimTransfer",
    summary: "Trade such a link's code for the listener's cookie",
    body: claimRequestSchema,
  },
};
