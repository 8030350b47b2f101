import path from "node:path";
import { startFakeMusic } from "@/testing/fakes/music/services";
import { test as onCatalogue } from "./fixtures";
import { startServer } from "./server-process";

/** A second server from the same build, with fakes for its `sources`. The other journeys stay on the catalogue. */
export const test = onCatalogue.extend<object, { sources: string; liveServer: string }>({
  sources: ["catalog,deezer", { scope: "worker", option: true }],
  liveServer: [
    async ({ sources }, use, { config, workerIndex }) => {
      const usual = config.webServer?.env ?? {};
      const music = await startFakeMusic();
      const home = path.join(String(usual.BEATDEBATE_HOME), `live-${workerIndex}`);
      const own = { BEATDEBATE_HOME: home, MUSIC_SOURCES: sources };
      const server = await startServer({ ...usual, ...music.env, ...own });
      await use(server.address);
      await Promise.all([server.kill(), music.close()]);
    },
    { scope: "worker", timeout: 60_000 },
  ],
  baseURL: ({ liveServer }, use) => use(liveServer),
});
