import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { Client, startApp } from "@/testing/api";
import { importPlays } from "@/testing/listening";

const APP_FOLDER = path.join(import.meta.dirname, "..");
const ADMIN_TOKEN = "the-admin-token";
const PRIVATE = "Only-the-owner-knows";

/** Any other call must turn a stranger away. These hold nothing of anyone's, or only what is the caller's own. */
const OPEN = [
  /^\w+ \/api\/\[\.\.\.unknown\]$/,
  /^GET \/api\/(health|openapi\.json|recipes|suggest|media|media\/preview)$/,
  /^POST \/api\/understand$/,
  /^\w+ (\/api)?\/admin\/sign-in$/,
  /^\w+ \/api\/(sessions|crate|crate\/export)$/,
  /^\w+ \/api\/me(\/|$)/,
];

const calls: { method: string; pattern: string }[] = [];
for (const file of readdirSync(APP_FOLDER, { recursive: true, encoding: "utf8" })) {
  if (path.basename(file) !== "route.ts") continue;
  const pattern = `/${path.dirname(file).replaceAll(path.sep, "/")}`;
  const methods = Object.keys(await import(path.join(APP_FOLDER, file))).filter((name) => /^[A-Z]+$/.test(name));
  calls.push(...methods.map((method) => ({ method, pattern })));
}

/** A listener with one of everything, and a way to make each call with the ids of those things. */
async function ownedThings() {
  const { database } = await startApp({ ADMIN_TOKEN, RATE_LIMIT: "off" });
  const owner = new Client();
  const session = await owner.create();
  const turn = await owner.say(session, "jazz");
  const trackId = turn.tracks[0].id;
  await owner.send("PATCH", session, { title: PRIVATE });
  await owner.send("POST", `${session}/feedback`, { trackId, rating: "like" });
  await importPlays(owner, [[PRIVATE, "Song"]], PRIVATE);
  const token = await (await owner.send("POST", "/api/me/tokens", { name: PRIVATE })).json();
  const { history } = await (await owner.send("GET", "/api/me/taste")).json();
  const ids = {
    "/api/sessions/[id]": session,
    "/tokens/[id]": `/tokens/${token.id}`,
    "/history/[id]": `/history/${history.imports[0].id}`,
    "[turnId]": turn.id,
    "[listenerId]": (await database.listener.findFirstOrThrow()).id,
    "[invitationId]": "unused",
    "[...unknown]": "nothing",
  };
  const send = (client: Client, { method, pattern }, headers = {}) => {
    const address = Object.entries(ids).reduce((rest, [name, id]) => rest.replace(name, id), pattern);
    expect(address, "Give this parameter an id").not.toContain("[");
    const body = {
      text: "rock",
      title: "Taken",
      trackId,
      rating: "dislike",
      type: "remove",
      entities: [],
      label: "A friend",
      commands: false,
    };
    return client.send(
      method,
      `${address}?${new URLSearchParams({ trackId })}`,
      method === "GET" ? undefined : body,
      headers,
    );
  };
  const everything = async () => (await owner.send("GET", "/api/me/export")).text();
  return { owner, session, send, everything };
}

async function codeOf(response: Response) {
  return response.ok ? "allowed" : (await response.json()).error.code;
}

test("every route refuses a foreign Host, and every write a foreign Origin, even from the owner", async () => {
  const { owner, send } = await ownedThings();
  const asAdmin = { authorization: `Bearer ${ADMIN_TOKEN}` };
  expect(calls.length).toBeGreaterThan(40);
  for (const call of calls) {
    const label = `${call.method} ${call.pattern}`;
    const response = await send(owner, call, { ...asAdmin, host: "other.example" });
    expect(response.headers.get("content-security-policy"), label).toContain("default-src 'none'");
    expect(await codeOf(response), label).toBe("foreign_host");
    for (const origin of call.method === "GET" ? [] : ["https://other.example", "http://127.0.0.1:3001", "null"]) {
      expect(await codeOf(await send(owner, call, { ...asAdmin, origin })), label).toBe("foreign_origin");
    }
  }
});

test("no route shows or changes one listener's things for another, or for a caller with no cookie", async () => {
  const { send, everything } = await ownedThings();
  const before = await everything();
  for (const call of calls) {
    const label = `${call.method} ${call.pattern}`;
    const other = new Client();
    await other.create();
    for (const stranger of [new Client(), other]) {
      const response = await send(stranger, call);
      if (!OPEN.some((open) => open.test(label))) expect([401, 404], label).toContain(response.status);
      expect(await response.text(), label).not.toContain(PRIVATE);
    }
  }
  expect(await everything()).toBe(before);
});

test("a visitor to a shared session can change nothing of it", async () => {
  const { owner, session, send, everything } = await ownedThings();
  await owner.send("POST", `${session}/share`);
  const before = await everything();
  for (const call of calls.filter(({ method, pattern }) => method !== "GET" && pattern.includes("/sessions/[id]"))) {
    const expected = call.pattern.endsWith("/fork") ? "allowed" : "read_only";
    expect(await codeOf(await send(new Client(), call)), `${call.method} ${call.pattern}`).toBe(expected);
  }
  expect(await everything()).toBe(before);
});

test("the admin's routes open to the admin token, and not to a listener's cookie or token", async () => {
  const { owner, send } = await ownedThings();
  const { token } = await (await owner.send("POST", "/api/me/tokens", { name: "Host" })).json();
  for (const call of calls.filter(({ pattern }) => /^\/api\/admin\/(?!sign-in)/.test(pattern))) {
    const sendWith = (bearer: string) => send(owner, call, { authorization: `Bearer ${bearer}` });
    const { status, headers } = await sendWith(token);
    expect([status, headers.get("www-authenticate")], call.pattern).toEqual([401, "Bearer"]);
    expect((await sendWith(ADMIN_TOKEN)).status, call.pattern).toBeLessThan(300);
  }
});
