import { expect, test } from "vitest";
import { temporaryDatabase } from "@/testing/database";
import { responseCache } from "./response-cache";

const LATER = Date.now() + 3_600_000;

test("keeps a reply until it expires", async () => {
  const cache = responseCache(await temporaryDatabase());
  await cache.set("fresh", { body: "old", expiresAt: LATER });
  await cache.set("fresh", { body: "new", expiresAt: LATER });
  await cache.set("stale", { body: "gone", expiresAt: Date.now() - 1 });
  expect(await cache.get("fresh")).toEqual({ body: "new", expiresAt: LATER });
  expect([await cache.get("stale"), await cache.get("unknown")]).toEqual([null, null]);
});

test("stays under its cap by giving up what expires first", async () => {
  const database = await temporaryDatabase();
  const cache = responseCache(database, 1000);
  for (let index = 0; index < 20; index++)
    await cache.set(`${index}`, { body: "é".repeat(50), expiresAt: LATER + index });
  expect(await database.cachedResponse.count()).toBe(9);
  expect(await cache.get("10")).toBeNull();
  expect(await cache.get("11")).not.toBeNull();
});
