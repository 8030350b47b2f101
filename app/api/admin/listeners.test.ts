import { expect, test } from "vitest";
import { listenerPageSchema } from "@/lib/contracts/listeners";
import { ask } from "@/lib/server/ask";
import { PAGE_SIZE } from "@/lib/store/admin/lists";
import { createListener } from "@/lib/store/listeners";
import { Client, startApp } from "@/testing/api";
import { blockArtist, codeIn, moveIn } from "@/testing/listening";
import { makeToken } from "@/testing/mcp";

const ADMIN_TOKEN = "the-token";
const admin = (method: string, path: string, body?: object) =>
  new Client().send(method, `/api/admin/listeners${path}`, body, { authorization: `Bearer ${ADMIN_TOKEN}` });
const list = async (query = "") => listenerPageSchema.parse(await (await admin("GET", `?${query}`)).json());

test("the admin finds a listener who lost their cookie, and moves them in again", async () => {
  await startApp({ ADMIN_TOKEN });
  const browser = new Client();
  const lost = await browser.create();
  const [track] = (await browser.say(lost, "Jazz for the tram")).tracks;
  await browser.send("POST", `${lost}/feedback`, { trackId: track.id, rating: "like" });
  browser.jar.clear();
  const since = await browser.create();

  const { listeners } = await list("q=TRAM");
  expect(listeners).toMatchObject([{ titles: ["Jazz for the tram"], sessions: 1, likes: 1, commands: false }]);
  const code = await codeIn(admin("POST", `/${listeners[0].id}/transfer`));
  await browser.send("POST", "/api/me/transfer/claim", { code });
  for (const session of [lost, since]) expect((await browser.read(session)).owned).toBe(true);
  expect((await admin("POST", "/nobody/transfer")).status).toBe(404);
  expect((await admin("PATCH", `/${listeners[0].id}`, {})).status).toBe(400);
});

test("the list comes in pages that hold each listener once", async () => {
  const { database } = await startApp({ ADMIN_TOKEN });
  for (let count = 0; count <= PAGE_SIZE; count++) await createListener(database, "open");
  const first = await list();
  const second = await list(`after=${first.next}`);
  expect([first.listeners.length, second.listeners.length, second.next]).toEqual([PAGE_SIZE, 1, null]);
  expect(first.listeners).not.toContainEqual(second.listeners[0]);
});

test("a block made in the browser holds in `ask`, by a token or by the admin's choice", async () => {
  const { settings } = await startApp({ ADMIN_TOKEN });
  const [browser, other] = [new Client(), new Client()];
  await blockArtist(browser, await browser.create(), "Portishead");
  const [{ id }] = (await list()).listeners;
  const isOffered = async (token?: string) =>
    (await ask(settings, { text: "Songs by Portishead" }, token)).tracks.some(({ artist }) => artist === "Portishead");
  expect([await isOffered(), await isOffered((await makeToken(browser)).token)]).toEqual([true, false]);
  await expect(isOffered("beatdebate_wrong")).rejects.toThrow("wrong or revoked");

  await admin("PATCH", `/${id}`, { commands: true });
  await other.create();
  await moveIn(browser, other);
  expect(await isOffered()).toBe(false);
  const chosen = (await list()).listeners.filter(({ commands }) => commands);
  expect(chosen).toHaveLength(1);
  await admin("PATCH", `/${chosen[0].id}`, { commands: false });
  expect(await isOffered()).toBe(true);
});
