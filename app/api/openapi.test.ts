import { expect, test } from "vitest";
import { openApiDocument } from "@/lib/server/openapi/document";
import { apiMethods } from "@/scripts/steps/api-methods";
import { apiCalls } from "./calls";

const routes = apiCalls();
const document = JSON.parse(JSON.stringify(openApiDocument(routes)));

test("the document has every method that a route file declares, and no others", () => {
  const callsIn = (paths) =>
    paths.flatMap(([path, methods]) => methods.map((method) => `${method.toUpperCase()} ${path}`)).sort();
  const described = Object.entries(document.paths).map(([path, methods]) => [path, Object.keys(methods)]);
  expect(callsIn(described)).toEqual(callsIn(Object.entries(apiMethods())));
  expect(callsIn(described)).toContain("GET /api/openapi.json");
});

test.each([
  ["/api/health", "Music", []],
  ["/api/sessions/{id}", "Sessions", [{ listenerCookie: [] }, {}]],
  ["/api/me/export", "Listener", [{ listenerCookie: [] }]],
  ["/api/admin/turns/{turnId}", "Admin", [{ adminToken: [] }, { adminCookie: [] }]],
])("GET %s is tagged %s, and states who may call it", (path, tag, security) => {
  expect(document.paths[path].get).toMatchObject({ tags: [tag], security });
});

test("an access check that the document cannot describe is an error", () => {
  const spec = { id: "peek", summary: "Peek", access: async () => ({}) };
  expect(() => openApiDocument([{ method: "GET", path: "/api/peek", spec }])).toThrow("peek has no row in SECURITY");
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
      { name: "idempotency-key", in: "header", required: false, schema: { maxLength: 255 } },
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
