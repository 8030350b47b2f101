import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { type ZodType, z } from "zod";
import { CALLS } from "@/lib/server/openapi/calls";
import { openApiDocument } from "@/lib/server/openapi/document";

// Each route then exports what it accepts, in place of its handler.
vi.mock("@/lib/server/http/route", () => ({ route: (spec: object) => spec }));

const CALLER_BY_ACCESS: Record<string, string | undefined> = {
  anyone: undefined,
  anyListener: "newcomer",
  enrolledListener: "newcomer",
  sessionReader: "newcomer",
  knownListener: "listener",
  sessionOwner: "listener",
  tokenBearer: "tokenBearer",
  admin: "admin",
  turnInspector: "admin",
};

const operations = Object.assign({}, ...Object.values(CALLS));
const document = JSON.parse(JSON.stringify(openApiDocument()));
const routes = await readRoutes();

function accepted(schema: unknown) {
  return schema && z.toJSONSchema(schema as ZodType, { io: "input" });
}

async function readRoutes() {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" });
  const found = [];
  for (const file of files.filter((name) => path.basename(name) === "route.ts" && !name.includes("[..."))) {
    const address = `/api/${path
      .dirname(file)
      .replaceAll(path.sep, "/")
      .replace(/\[(\w+)\]/g, "{$1}")}`;
    const exports: Record<string, Record<string, { name: string }>> = await import(
      path.join(import.meta.dirname, file)
    );
    const handlers = Object.entries(exports).filter(([name]) => /^[A-Z]+$/.test(name));
    found.push(...handlers.map(([method, spec]) => ({ call: `${method} ${address}`, spec })));
  }
  return found;
}

test("the document has every route's every method, and no others", () => {
  const described = Object.entries(document.paths).flatMap(([address, methods]) =>
    Object.keys(methods as object).map((method) => `${method.toUpperCase()} ${address}`),
  );
  expect(described.sort(), "Describe each route in lib/server/openapi").toEqual(routes.map(({ call }) => call).sort());
});

test.each(routes)("$call is described with the schemas and the access that it checks", ({ call, spec }) => {
  const { body, query, caller } = operations[call];
  expect(accepted(body)).toEqual(accepted(spec.body));
  expect(query).toBe(spec.query);
  expect(CALLER_BY_ACCESS).toHaveProperty(String(spec.access?.name), caller);
});

test("every reference leads to a schema, and no two operations share an id", () => {
  const targets = new Set(JSON.stringify(document).match(/(?<="\$ref":")[^"]+/g));
  const schemas = Object.keys(document.components.schemas).map((name) => `#/components/schemas/${name}`);
  expect(schemas).toEqual(expect.arrayContaining([...targets]));
  const ids = JSON.stringify(document).match(/"operationId":"\w+"/g);
  expect(new Set(ids).size).toBe(routes.length);
});

test("a call states its parameters, the limits of its body, and its replies", () => {
  expect(document.paths["/api/sessions/{id}/turns"].post).toMatchObject({
    parameters: [
      { name: "id", in: "path", required: true },
      { name: "Idempotency-Key", in: "header", required: false },
    ],
    requestBody: { content: { "application/json": { schema: { properties: { text: { maxLength: 4000 } } } } } },
    responses: {
      200: {
        content: { "application/json": { schema: { $ref: "#/components/schemas/Turn" } }, "text/event-stream": {} },
      },
    },
  });
  expect(document.components.schemas.Session.properties.turns.items).toEqual({ $ref: "#/components/schemas/Turn" });
  expect(Object.keys(document.paths["/api/sessions/{id}"].delete.responses)).toEqual(["204", "default"]);
});
