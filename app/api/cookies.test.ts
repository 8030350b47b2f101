import { expect, test } from "vitest";
import type { App } from "@/lib/server/app";
import { LIMITS } from "@/lib/server/http/limits";
import { Client, startApp } from "@/testing/api";
import { moveIn } from "@/testing/listening";

/** A browser sends the cookies of a host to all its ports. */
function turnTo(app: App): void {
  globalThis.beatDebate = Promise.resolve(app);
}

test("instances on one host each keep their listener in one browser", async () => {
  const browser = new Client();
  const visits = [];
  while (visits.length < 3) visits.push({ app: await startApp(), session: await browser.create() });
  for (const { app, session } of visits) {
    turnTo(app);
    await browser.create();
    expect((await browser.read(session)).owned).toBe(true);
  }
  expect([...browser.jar.keys()]).toEqual(["beatdebate_listener", "beatdebate_listener_2", "beatdebate_listener_3"]);
});

test("moving in and deleting everything leave another instance's cookie alone", async () => {
  const [browser, elsewhere] = [new Client(), new Client()];
  await startApp();
  await browser.create();
  const before = browser.cookie;
  await startApp();
  const session = await elsewhere.create();
  await moveIn(browser, elsewhere);
  expect((await browser.read(session)).owned).toBe(true);
  expect((await browser.send("DELETE", "/api/me")).status).toBe(204);
  expect(browser.cookie).toBe(before);
});

test("an admin signs in to two instances, and out of one", async () => {
  const browser = new Client();
  const overview = async () => (await browser.send("GET", "/api/admin/overview")).status;
  const first = await startApp({ ADMIN_TOKEN: "first" });
  await browser.send("POST", "/api/admin/sign-in", { token: "first" });
  await startApp({ ADMIN_TOKEN: "second" });
  for (const _time of [1, 2]) await browser.send("POST", "/api/admin/sign-in", { token: "second" });
  expect([browser.jar.size, await overview()]).toEqual([2, 200]);
  for (const _time of [1, 2]) await browser.send("DELETE", "/api/admin/sign-in");
  expect(await overview()).toBe(401);
  turnTo(first);
  expect(await overview()).toBe(200);
});

test.each([1, 20])("%i more cookies that change with each request lift no limit", async (count) => {
  await startApp();
  const browser = new Client();
  await browser.create();
  const statuses = [];
  while (statuses.length <= LIMITS.uploads.listener) {
    for (let number = 2; number < count + 2; number++) {
      browser.jar.set(`beatdebate_listener_${number}`, crypto.randomUUID());
    }
    statuses.push((await browser.send("POST", "/api/me/history")).status);
  }
  expect(statuses.slice(-2)).toEqual([400, 429]);
});
