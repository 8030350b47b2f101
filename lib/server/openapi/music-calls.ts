import { z } from "zod";
import { understandRequestSchema } from "@/lib/contracts/api";
import { mediaQuerySchema } from "@/lib/contracts/media";
import { suggestQuerySchema } from "@/lib/contracts/recipes";
import type { Operations } from "./operation";

export const MUSIC_CALLS: Operations = {
  "GET /api/health": { id: "getHealth", summary: "What the server runs on, and what is not working", reply: "Health" },
  "GET /api/openapi.json": { id: "getOpenApi", summary: "This document", sends: ["application/json"] },
  "POST /api/understand": {
    id: "understand",
    summary: "Read a message, and store nothing",
    body: understandRequestSchema,
    reply: "Understanding",
  },
  "GET /api/recipes": { id: "listRecipes", summary: "Ready-made requests with blanks to fill", reply: "Recipes" },
  "GET /api/suggest": {
    id: "suggest",
    summary: "Completions for a recipe's blank",
    query: suggestQuerySchema,
    reply: "Suggestions",
  },
  "GET /api/media": {
    id: "getMedia",
    summary: "A track's cover, and whether it has a preview",
    query: mediaQuerySchema,
    reply: "Media",
  },
  "GET /api/media/preview": {
    id: "getPreview",
    summary: "A redirect to 30 seconds of audio",
    query: mediaQuerySchema,
    status: 302,
  },
  "POST /api/mcp": {
    id: "callMcp",
    summary: "Model Context Protocol, over streamable HTTP",
    caller: "tokenBearer",
    body: z.looseObject({}),
    sends: ["text/event-stream"],
  },
};
