import { expect, onTestFinished, test } from "vitest";
import { offlineSettings } from "@/testing/api";
import { startFakeGemini } from "@/testing/fakes/gemini";
import { startFakeMusic } from "@/testing/fakes/music/services";
import { examine } from "./doctor";

test("calls each service and the model, and says what to fix", async () => {
  const { services, env, close } = await startFakeMusic({ anyName: true });
  const gemini = await startFakeGemini(() => ({ genre: "jazz" }));
  onTestFinished(async () => void (await Promise.all([close(), gemini.close()])));
  await services.musicbrainz.close();
  const model = { GOOGLE_GENERATIVE_AI_API_KEY: "a-gemini-key", GEMINI_BASE_URL: gemini.baseUrl, EMBEDDINGS: "gemini" };
  const findings = await examine(
    offlineSettings({ ...env, ...model, LASTFM_API_KEY: "a-mistyped-key", LISTENBRAINZ_ALGORITHM: "withdrawn" }),
  );

  const failed = findings.filter(({ state }) => state !== "ok").map(({ part, detail }) => [part, detail]);
  expect(failed).toEqual([
    ["ListenBrainz Labs", expect.stringContaining("LISTENBRAINZ_ALGORITHM")],
    ["MusicBrainz", expect.stringContaining("cannot be reached")],
    ["Last.fm", expect.stringContaining("LASTFM_API_KEY")],
    ["Contact", expect.stringContaining("SOURCES_CONTACT")],
  ]);
  expect(JSON.stringify(findings)).not.toContain("a-mistyped-key");
  const { deezer, listenbrainz, listenbrainzLabs, lastfm } = services;
  expect([deezer, listenbrainz, listenbrainzLabs, lastfm].map(({ requests }) => requests.length)).toEqual([1, 1, 2, 1]);
  expect(gemini.requests).toHaveLength(1);
});

test("having no key is no fault", async () => {
  const states = (await examine(offlineSettings())).map(({ part, state }) => `${part} ${state}`);
  expect(states).toEqual(["Catalogue ok", "Model off", "Last.fm off"]);
});
