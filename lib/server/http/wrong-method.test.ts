import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { refuseWrongMethod } from "./wrong-method";

async function send(method: string, path: string) {
  const server = createServer((request, response) => refuseWrongMethod(request, response) || response.end());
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

test.each([
  ["POST", "/api/sessions/abc/turns"],
  ["POST", "/api/me/history/user"],
  ["HEAD", "/api/health"],
  ["OPTIONS", "/api/mcp"],
  ["PUT", "/api/nothing"],
  ["GET", "/taste"],
])("%s %s is left to the routes", async (method, path) => {
  expect((await send(method, path)).status).toBe(200);
});
