import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { openApiDocument } from "@/lib/server/openapi/document";
import { apiCalls } from "../calls";

export const GET = route(
  { id: "getOpenApi", summary: "This document", access: anyone, sends: ["application/json"] },
  async () => Response.json(openApiDocument(apiCalls())),
);
