import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { startFakeMusic } from "@/testing/fakes/music/services";
import { test as onCatalogue } from "./fixtures";

/** A second server from the same build, with a fake Deezer. The other journeys stay on the catalogue. */
export const test = onCatalogue.extend<object, { liveServer: string }>({
  liveServer: [
    async ({ browserName: _ }, use, { config, workerIndex }) => {
      const usual = config.webServer?.env ?? {};
      const music = await startFakeMusic();
      const home = path.join(String(usual.BEATDEBATE_HOME), `live-${workerIndex}`);
      const own = { PORT: "0", BEATDEBATE_HOME: home, MUSIC_SOURCES: "catalog,deezer" };
      const server = spawn(process.execPath, ["dist/cli.js", "serve"], {
        env: { ...process.env, ...usual, ...music.env, ...own },
        stdio: ["ignore", "pipe", "inherit"],
      });
      const exited = once(server, "exit");
      await use(await addressIn(server.stdout));
      server.kill();
      await Promise.all([exited, music.close()]);
    },
    { scope: "worker", timeout: 60_000 },
  ],
  baseURL: ({ liveServer }, use) => use(liveServer),
});

async function addressIn(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const address = /ready at (\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error("The second server stopped before it was ready. Its error is printed above.");
}
