import { type ZodType, z } from "zod";
import manifest from "@/package.json";
import { ADMIN_COOKIE, admin } from "../admin/access";
import { listenerManager } from "../admin/listeners";
import { turnInspector } from "../admin/turns";
import {
  anyCaller,
  anyListener,
  anyone,
  enrolledListener,
  knownListener,
  sessionOwner,
  sessionReader,
} from "../http/access";
import type { Access } from "../http/call";
import { LISTENER_COOKIE } from "../http/cookie";
import { type RouteSpec, statusOf } from "../http/route";
import { tokenBearer } from "../mcp/access";
import { REPLIES } from "./replies";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const SECURITY_SCHEMES = {
  listenerCookie: { type: "apiKey", in: "cookie", name: LISTENER_COOKIE.name },
  listenerToken: { type: "http", scheme: "bearer" },
  adminCookie: { type: "apiKey", in: "cookie", name: ADMIN_COOKIE.name },
  adminToken: { type: "http", scheme: "bearer" },
};

type Credentials = { [Scheme in keyof typeof SECURITY_SCHEMES]?: [] };

/** Any one of the credentials will do, and `{}` stands for none. */
const SECURITY: { checks: Access<unknown>[]; credentials: Credentials[] }[] = [
  { checks: [anyone], credentials: [] },
  { checks: [anyCaller, anyListener, enrolledListener, sessionReader], credentials: [{ listenerCookie: [] }, {}] },
  { checks: [knownListener, sessionOwner], credentials: [{ listenerCookie: [] }] },
  { checks: [tokenBearer], credentials: [{ listenerToken: [] }, { adminToken: [] }] },
  { checks: [admin, listenerManager, turnInspector], credentials: [{ adminToken: [] }, { adminCookie: [] }] },
];

/** By the folder under /api. The rest are about music. */
const TAGS: Record<string, string> = { sessions: "Sessions", me: "Listener", crate: "Listener", admin: "Admin" };

export type ApiCall = { method: string; path: string; spec: RouteSpec };

export function openApiDocument(calls: ApiCall[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const { method, path, spec } of calls)
    paths[path] = { ...paths[path], [method.toLowerCase()]: described(path, spec) };
  const { version, description, license } = manifest;
  return {
    openapi: "3.1.0",
    info: { title: "BeatDebate", version, description, license: { name: license, identifier: license } },
    paths,
    components: { schemas: replySchemas(), securitySchemes: SECURITY_SCHEMES },
  };
}

function described(path: string, spec: RouteSpec): object {
  const { id, summary, access, query, requestHeaders } = spec;
  const security = SECURITY.find(({ checks }) => checks.includes(access))?.credentials;
  if (!security) throw new Error(`The access check of ${id} has no row in SECURITY.`);
  const inPath = z.object(Object.fromEntries(path.match(/(?<=\{)\w+/g)?.map((name) => [name, z.string()]) ?? []));
  return {
    tags: [TAGS[path.split("/")[2] ?? ""] ?? "Music"],
    operationId: id,
    summary,
    security,
    parameters: [...parameters("path", inPath), ...parameters("query", query), ...parameters("header", requestHeaders)],
    requestBody: requestBody(spec),
    responses: responses(spec),
  };
}

function parameters(place: string, fields: ZodType = z.object({})): object[] {
  const { properties = {}, required = [] } = inputSchema(fields);
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function requestBody({ body, upload }: RouteSpec): object | undefined {
  if (upload) return { required: true, content: { "application/octet-stream": {} } };
  return body && { required: true, content: { "application/json": { schema: inputSchema(body) } } };
}

function responses(spec: RouteSpec): object {
  const { reply, sends = [] } = spec;
  const content = { ...Object.fromEntries(sends.map((type) => [type, {}])), ...(reply && jsonOf(reply)) };
  const hasContent = Object.keys(content).length > 0;
  return {
    [statusOf(spec)]: { description: "Done", ...(hasContent && { content }) },
    default: { description: "Refused or failed. The message names the cause and the cure", content: jsonOf("Error") },
  };
}

function jsonOf(reply: keyof typeof REPLIES): object {
  return { "application/json": { schema: { $ref: addressOf(reply) } } };
}

function addressOf(name: string): string {
  return `#/components/schemas/${name}`;
}

function inputSchema(schema: ZodType): JsonSchema {
  return embedded(z.toJSONSchema(schema, { io: "input" }));
}

function replySchemas(): Record<string, JsonSchema> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(REPLIES)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, {
    uri: addressOf,
    // Replies may gain fields, which must not break a generated client.
    override: ({ jsonSchema }) => {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, embedded(schema)]));
}

/** Without what would make it a document of its own. */
function embedded({ $schema, $id, id, ...schema }: JsonSchema): JsonSchema {
  return schema;
}
