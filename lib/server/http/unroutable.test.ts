import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { apiMethods } from "@/scripts/steps/api-methods";
import { refuseUnroutable } from "./unroutable";

async function send(method: string, path: string) {
  const server = createServer(
    (request, response) => refuseUnroutable(apiMethods(), request, response) || response.end(),
  );
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return fetch(`http://127.0.0.1:${server.address().port}${path}`, { method });
}

test.each([
  ["GET", "/api/understand?text=jazz", "POST"],
  ["GET", "/api/sessions/abc/turns", "POST"],
  ["PUT", "/api/sessions/abc", "GET, PATCH, DELETE"],
])("%s %s is refused in the API's error format, with the methods that work", async (method, path, allowed) => {
  const response = await send(method, path);
  expect([response.status, response.headers.get("allow")]).toEqual([405, allowed]);
  expect((await response.json()).error).toEqual({
    code: "wrong_method",
    message: `This path does not take ${method}. Use ${allowed.replaceAll(",", " or")}.`,
  });
});

test.each(["/api/sessions/%E0%A4%A", "/s/abc%"])("the broken address %s is refused as such", async (path) => {
  const response = await send("GET", path);
  expect([response.status, (await response.json()).error.code]).toEqual([400, "invalid_request"]);
});

test.each([
  ["GET", "/api/sessions?q=100%"],
  ["POST", "/api/sessions/abc/turns"],
  ["POST", "/api/me/history/user"],
  ["HEAD", "/api/health"],
  ["OPTIONS", "/api/mcp"],
  ["PUT", "/api/nothing"],
  ["GET", "/taste"],
])("%s %s is left to the routes", async (method, path) => {
  expect((await send(method, path)).status).toBe(200);
});
