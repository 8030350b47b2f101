import { expect, onTestFinished, test, vi } from "vitest";
import { TRANSFER_MINUTES } from "@/lib/contracts/me";
import type { App } from "@/lib/server/app";
import { Prisma } from "@/lib/store/generated/client";
import { Client, startApp } from "@/testing/api";
import { blockArtist, codeIn, importPlays, readTaste } from "@/testing/listening";

/** One who has used everything that keeps something. */
async function regular(request: string) {
  const listener = new Client();
  const session = await listener.create();
  const [track] = (await listener.say(session, request)).tracks;
  await listener.send("POST", `${session}/feedback`, { trackId: track.id, rating: "like" });
  await listener.send("POST", `${session}/share`);
  await blockArtist(listener, session, "Coldplay");
  await importPlays(listener, [["Low", "Words"]]);
  const { token } = await (await listener.send("POST", "/api/me/tokens", { name: "Desk" })).json();
  return { listener, session, track, token, code: await transferCode(listener) };
}

const transferCode = (listener: Client) => codeIn(listener.send("POST", "/api/me/transfer"));

async function everyRow({ database }: App) {
  // Request counts, which instances on PostgreSQL share, run out by themselves.
  const tables = Object.values(Prisma.ModelName)
    .filter((name) => name !== "RateLimit")
    .map((name) => name[0].toLowerCase() + name.slice(1));
  return Promise.all(tables.map((table) => database[table as "listener"].findMany()));
}

const claim = async (browser: Client, code: string) =>
  (await browser.send("POST", "/api/me/transfer/claim", { code })).status;

test("the download holds all of a listener's own, and nothing of another's", async () => {
  await startApp();
  await regular("Some bossa nova");
  const { listener, track } = await regular("Some trip hop");
  const everything = await (await listener.send("GET", "/api/me/export")).json();
  expect(everything).toMatchObject({
    profile: { blocks: [{ value: "Coldplay" }] },
    history: [{ artists: [{ name: "Low", plays: 1 }], songs: ["low:words"] }],
    crate: [{ track: { id: track.id } }],
    tokens: [{ name: "Desk" }],
    sessions: [{ turns: [{ text: "Some trip hop" }, {}], ratings: [{ rating: "like", track: { id: track.id } }] }],
  });
  expect(JSON.stringify(everything)).not.toMatch(/Some bossa nova|"hash"/);
});

test("no secret is stored as it was given", async () => {
  const app = await startApp();
  const { listener, token, code } = await regular("Some trip hop");
  const stored = JSON.stringify(await everyRow(app));
  for (const secret of [token, code, listener.cookie.split("=")[1]]) expect(stored).not.toContain(secret);
});

test("deleting everything leaves every table as if the listener had never come", async () => {
  const app = await startApp();
  await regular("Some bossa nova");
  const before = await everyRow(app);
  const { listener, session } = await regular("Some trip hop");
  expect((await listener.send("DELETE", "/api/me")).headers.get("set-cookie")).toContain("Max-Age=0");
  expect(await everyRow(app)).toEqual(before);
  expect((await new Client().send("GET", session)).status).toBe(404);
});

test("a link moves a listener to one other browser, and the first keeps working", async () => {
  await startApp();
  const { listener, session, code } = await regular("Some trip hop");
  const browsers = [new Client(), new Client()];
  const statuses = await Promise.all(browsers.map((browser) => claim(browser, code)));
  expect(statuses.toSorted()).toEqual([204, 404]);
  const moved = browsers[statuses.indexOf(204)];
  expect((await moved.read(session)).owned).toBe(true);
  expect(await readTaste(moved)).toEqual(await readTaste(listener));
});

test("a link runs out, and gives way to a newer one", async () => {
  await startApp();
  const listener = new Client();
  await listener.create();
  const [older, newer] = [await transferCode(listener), await transferCode(listener)];
  expect(await claim(new Client(), older)).toBe(404);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + TRANSFER_MINUTES * 60_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect(await claim(new Client(), newer)).toBe(404);
});
