import { type ZodObject, type ZodType, z } from "zod";
import manifest from "@/package.json";
import { ADMIN_COOKIE } from "../admin/access";
import { LISTENER_COOKIE } from "../http/cookie";
import { CALLS } from "./calls";
import type { Operation } from "./operation";
import { REPLIES } from "./replies";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const SECURITY_SCHEMES = {
  listenerCookie: { type: "apiKey", in: "cookie", name: LISTENER_COOKIE },
  listenerToken: { type: "http", scheme: "bearer" },
  adminCookie: { type: "apiKey", in: "cookie", name: ADMIN_COOKIE },
  adminToken: { type: "http", scheme: "bearer" },
};

const SECURITY: Record<NonNullable<Operation["caller"]>, { [Scheme in keyof typeof SECURITY_SCHEMES]?: [] }[]> = {
  newcomer: [{ listenerCookie: [] }, {}],
  listener: [{ listenerCookie: [] }],
  tokenBearer: [{ listenerToken: [] }, { adminToken: [] }],
  admin: [{ adminToken: [] }, { adminCookie: [] }],
};

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, operations] of Object.entries(CALLS)) {
    for (const [call, operation] of Object.entries(operations)) {
      const [method = "", path = ""] = call.split(" ");
      paths[path] = { ...paths[path], [method.toLowerCase()]: { tags: [tag], ...described(path, operation) } };
    }
  }
  const { version, description, license } = manifest;
  return {
    openapi: "3.1.0",
    info: { title: "BeatDebate", version, description, license: { name: license, identifier: license } },
    paths,
    components: { schemas: replySchemas(), securitySchemes: SECURITY_SCHEMES },
  };
}

function described(path: string, operation: Operation): object {
  const { id, summary, caller, query, headers } = operation;
  const inPath = z.object(Object.fromEntries(path.match(/(?<=\{)\w+/g)?.map((name) => [name, z.string()]) ?? []));
  return {
    operationId: id,
    summary,
    security: caller ? SECURITY[caller] : [],
    parameters: [...parameters("path", inPath), ...parameters("query", query), ...parameters("header", headers)],
    requestBody: requestBody(operation),
    responses: responses(operation),
  };
}

function parameters(place: string, fields: ZodObject = z.object({})): object[] {
  const { properties = {}, required = [] } = inputSchema(fields);
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function requestBody({ body, upload }: Operation): object | undefined {
  if (upload) return { required: true, content: { "application/octet-stream": {} } };
  return body && { required: true, content: { "application/json": { schema: inputSchema(body) } } };
}

function responses({ reply, sends = [], status }: Operation): object {
  const content = { ...Object.fromEntries(sends.map((type) => [type, {}])), ...(reply && jsonOf(reply)) };
  const hasContent = Object.keys(content).length > 0;
  return {
    [status ?? (hasContent ? 200 : 204)]: { description: "Done", ...(hasContent && { content }) },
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
