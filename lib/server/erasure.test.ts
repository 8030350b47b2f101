import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import type { App } from "@/lib/server/app";
import { eraseListener } from "@/lib/store/erasure";
import { draftName } from "@/lib/store/sqlite-files";
import { Client, startApp } from "@/testing/api";
import { temporaryFolder } from "@/testing/database";
import { importPlays, moveIn } from "@/testing/listening";

const filesIn = (folder: string) => readdirSync(folder).filter((name) => name.startsWith("beatdebate.db"));

function filesWith({ settings: { home } }: App, text: string): string[] {
  return filesIn(home).filter((name) => readFileSync(path.join(home, name), "latin1").toLowerCase().includes(text));
}

async function talk(word: string) {
  const browser = new Client();
  const session = await browser.create();
  await browser.say(session, `Some jazz for my ${word}`);
  await importPlays(browser, [[`${word}s`, "Words"]]);
  return { browser, session };
}

async function backUp({ database, settings }: App, name = "beatdebate.db.before-0009_later"): Promise<void> {
  await database.$executeRaw`VACUUM INTO ${path.join(settings.home, name)}`;
}

describe("SQLite's files", () => {
  test("hold nothing of a listener who deleted everything, nor of one who had moved in with them", async () => {
    const app = await startApp();
    const [leaver, movedIn, stayer] = [await talk("axolotl"), await talk("bandicoot"), await talk("capybara")];
    await backUp(app);
    await backUp(app, draftName("beatdebate.db.before-0009_later"));
    await moveIn(movedIn.browser, leaver.browser);
    expect(filesWith(app, "axolotl").length).toBeGreaterThan(2);

    expect((await leaver.browser.send("DELETE", "/api/me")).status).toBe(204);
    expect([filesWith(app, "axolotl"), filesWith(app, "bandicoot")]).toEqual([[], []]);
    expect(filesWith(app, "capybara")).toEqual(["beatdebate.db", "beatdebate.db.before-0009_later"]);
    expect((await stayer.browser.read(stayer.session)).turns).toHaveLength(1);
  });

  test("lose what an earlier version left in free pages too", async () => {
    const app = await startApp();
    await app.database.$queryRaw`PRAGMA secure_delete = OFF`;
    const { browser } = await talk("axolotl");
    await app.database.session.deleteMany();
    await app.database.$queryRaw`PRAGMA secure_delete = ON`;
    await browser.send("DELETE", "/api/me");
    expect(filesWith(app, "axolotl")).toEqual([]);
  });

  test("are rewritten by a job, while others go on talking", async () => {
    const app = await startApp();
    const [leaver, stayer] = [await talk("axolotl"), await talk("capybara")];
    const start = vi.spyOn(app.jobs, "start");
    let status = 0;
    void leaver.browser.send("DELETE", "/api/me").then((response) => (status = response.status));
    while (status === 0) {
      expect((await stayer.browser.send("PATCH", stayer.session, { title: "Jazz" })).status).toBe(204);
      await setImmediate();
    }
    expect(start).toHaveBeenCalledWith("eraseEverything", expect.anything());
    expect([status, filesWith(app, "axolotl")]).toEqual([204, []]);
  });

  test("lose the messages of a deleted debate", async () => {
    const app = await startApp();
    const { browser, session } = await talk("axolotl");
    await backUp(app);
    await browser.send("DELETE", session);
    expect(filesWith(app, "for my axolotl")).toEqual([]);
  });

  test("are cleaned though one backup is broken, and the listener is told", async () => {
    const app = await startApp();
    const { browser } = await talk("axolotl");
    writeFileSync(path.join(app.settings.home, "beatdebate.db.before-0008_broken"), "No database. ".repeat(99));
    await backUp(app);
    const { error } = await (await browser.send("DELETE", "/api/me")).json();
    expect(error).toEqual({ code: "storage_failed", message: expect.stringContaining("It is deleted, but traces") });
    expect(filesWith(app, "axolotl")).toEqual([]);
  });

  test("of a released version are closed to others, and its backup is cleaned", async () => {
    const home = temporaryFolder();
    const file = path.join(home, "beatdebate.db");
    writeFileSync(file, readFileSync(new URL("../../testing/databases/0.2.0.db", import.meta.url)));
    chmodSync(file, 0o644);
    const app = await startApp({ BEATDEBATE_HOME: home });
    expect(filesIn(home).map((name) => statSync(path.join(home, name)).mode & 0o777)).toEqual(Array(4).fill(0o600));

    expect(filesWith(app, "mellow 90s music").join()).toContain(".before-");
    await eraseListener(app, (await app.database.session.findFirstOrThrow()).listenerId);
    expect(filesWith(app, "mellow 90s music")).toEqual([]);
  });

  test("are made readable by their owner alone", async () => {
    const { home } = (await startApp()).settings;
    await talk("axolotl");
    expect(filesIn(home).map((name) => statSync(path.join(home, name)).mode & 0o777)).toEqual(Array(3).fill(0o600));
  });
});
