import { expect, onTestFinished, test, vi } from "vitest";
import { NO_MEDIA } from "@/lib/contracts/media";
import { Client, startApp } from "@/testing/api";
import { startFakeMusic } from "@/testing/fakes/music/services";

const ORCHARD = "?artist=Marrow+Lanterns&title=Glass+Orchard";
const get = (url: string) => new Client().send("GET", url);

async function startOnFakes() {
  const fakes = await startFakeMusic();
  onTestFinished(fakes.close);
  return { ...fakes, app: await startApp(fakes.env) };
}

test("gives a cover and a link, and redirects to audio that plays", async () => {
  await startOnFakes();
  const media = await (await get(`/api/media${ORCHARD}`)).json();
  expect(media).toEqual({ art: expect.any(String), preview: true, link: "https://www.deezer.com/track/1000" });
  const redirect = await get(`/api/media/preview${ORCHARD}`);
  expect([redirect.status, redirect.headers.get("cache-control")]).toEqual([302, expect.stringContaining("no-store")]);
  expect(await (await fetch(redirect.headers.get("location") ?? "")).text()).toMatch(/^RIFF/);
});

test("tells no preview from a failure and from a bad request", async () => {
  const { services } = await startOnFakes();
  expect((await get("/api/media/preview?artist=Nobody&title=Nothing")).status).toBe(404);
  expect((await get("/api/media?artist=Nobody")).status).toBe(400);
  services.deezer.override = () => ({ status: 500 });
  expect((await get(`/api/media${ORCHARD}`)).status).toBe(502);
});

test("with the catalogue alone, or offline, there is no media; offline is one notice", async () => {
  await startApp();
  expect(await (await get(`/api/media${ORCHARD}`)).json()).toEqual(NO_MEDIA);
  await (await startOnFakes()).close();
  expect(await (await get(`/api/media${ORCHARD}`)).json()).toEqual(NO_MEDIA);
  expect(await (await get("/api/health")).json()).toMatchObject({
    sources: ["catalog", "deezer", "listenbrainz", "lastfm"],
    notices: [{ part: "sources", message: expect.stringContaining("Deezer cannot be reached") }],
  });
});

test("a turn reaches the live sources, and their replies reach the database", async () => {
  const { app } = await startOnFakes();
  const client = new Client();
  const { tracks } = await client.say(await client.create(), "Songs by Vesper Quay");
  expect(tracks.map(({ artist }) => artist)).toEqual(Array(3).fill("Vesper Quay"));
  await vi.waitFor(async () => expect(await app.database.cachedResponse.count()).toBeGreaterThan(2));
});
