import { z } from "zod";
import {
  feedbackRequestSchema,
  playRequestSchema,
  renameRequestSchema,
  sessionQuerySchema,
  turnRequestSchema,
} from "@/lib/contracts/api";
import { exportQuerySchema, playlistEditSchema } from "@/lib/contracts/playlist";
import { PLAYLIST_MEDIA_TYPES } from "@/lib/formats/playlist";
import type { Operations } from "./operation";

const idempotencyKey = z.string().optional().describe("A request resent with the same key gets the same turn");

export const SESSION_CALLS: Operations = {
  "GET /api/sessions": {
    id: "listSessions",
    summary: "The caller's latest sessions",
    caller: "newcomer",
    query: sessionQuerySchema,
    reply: "SessionList",
  },
  "POST /api/sessions": {
    id: "createSession",
    summary: "Start a session, and set the listener's cookie",
    caller: "newcomer",
    reply: "Created",
    status: 201,
  },
  "GET /api/sessions/{id}": {
    id: "getSession",
    summary: "A session of the caller's, or a shared one",
    caller: "newcomer",
    reply: "Session",
  },
  "PATCH /api/sessions/{id}": {
    id: "renameSession",
    summary: "Rename a session",
    caller: "listener",
    body: renameRequestSchema,
  },
  "DELETE /api/sessions/{id}": { id: "deleteSession", summary: "Delete a session", caller: "listener" },
  "POST /api/sessions/{id}/turns": {
    id: "sendTurn",
    summary: "Send a message or an action. Streams, unless Accept is application/json",
    caller: "listener",
    headers: z.object({ "Idempotency-Key": idempotencyKey }),
    body: turnRequestSchema,
    reply: "Turn",
    sends: ["text/event-stream"],
  },
  "GET /api/sessions/{id}/turns/{turnId}/stream": {
    id: "followTurn",
    summary: "Follow a turn that was sent earlier",
    caller: "listener",
    reply: "Turn",
    sends: ["text/event-stream"],
  },
  "POST /api/sessions/{id}/turns/{turnId}/stop": {
    id: "stopTurn",
    summary: "Stop a turn",
    caller: "listener",
    reply: "Turn",
  },
  "POST /api/sessions/{id}/feedback": {
    id: "rateTrack",
    summary: "Rate a track that was shown",
    caller: "listener",
    body: feedbackRequestSchema,
    reply: "Feedback",
  },
  "POST /api/sessions/{id}/plays": {
    id: "notePlay",
    summary: "Say that a track was played",
    caller: "listener",
    body: playRequestSchema,
  },
  "GET /api/sessions/{id}/playlist": {
    id: "getPlaylist",
    summary: "The session's playlist",
    caller: "newcomer",
    reply: "Playlist",
  },
  "PATCH /api/sessions/{id}/playlist": {
    id: "editPlaylist",
    summary: "Remove, restore or move a track",
    caller: "listener",
    body: playlistEditSchema,
    reply: "Playlist",
  },
  "GET /api/sessions/{id}/export": {
    id: "exportPlaylist",
    summary: "The playlist as a file",
    caller: "newcomer",
    query: exportQuerySchema,
    sends: PLAYLIST_MEDIA_TYPES,
  },
  "POST /api/sessions/{id}/share": {
    id: "shareSession",
    summary: "Let anyone with the link read the turns so far",
    caller: "listener",
    reply: "Share",
  },
  "DELETE /api/sessions/{id}/share": { id: "unshareSession", summary: "Stop sharing", caller: "listener" },
  "POST /api/sessions/{id}/fork": {
    id: "forkSession",
    summary: "Make the caller's own copy",
    caller: "newcomer",
    reply: "Created",
    status: 201,
  },
};
