import { expect, test } from "vitest";
import { finishedTurn } from "@/lib/server/turns/live-turn";
import { saveImport } from "@/lib/store/history";
import { Client, ORIGIN, startApp } from "@/testing/api";
import { blockArtist, historyFile, importPlays, moveIn, readCrate, readTaste } from "@/testing/listening";
import { connectOverHttp, makeToken, recommend } from "@/testing/mcp";
import { POST as upload } from "./history/route";

async function regular(request: string, blocked: string, played: string) {
  const browser = new Client();
  const session = await browser.create();
  const [track] = (await browser.say(session, request)).tracks;
  await browser.send("POST", `${session}/feedback`, { trackId: track.id, rating: "like" });
  await browser.send("POST", `${session}/share`);
  for (const artist of [blocked, "Coldplay"]) await blockArtist(browser, session, artist);
  for (const artist of [played, "Low"]) await importPlays(browser, [[artist, "Words"]]);
  return { browser, session, track, token: (await makeToken(browser)).token };
}

test("moving in brings along all that the browser had, and its links can still be revoked", async () => {
  const { database } = await startApp();
  const desk = await regular("Jazz for cooking", "Queen", "Slowdive");
  const phone = await regular("Disco for cooking", "Oasis", "Björk");
  const tablet = new Client();
  await moveIn(tablet, phone.browser);
  expect((await moveIn(phone.browser, desk.browser)).status).toBe(204);

  expect(await database.listener.count()).toBe(1);
  for (const browser of [desk.browser, phone.browser, tablet]) {
    for (const { session } of [desk, phone]) expect((await browser.read(session)).owned).toBe(true);
  }
  expect(await readCrate(tablet)).toMatchObject([phone, desk].map(({ track }) => ({ track: { id: track.id } })));
  const { affinities, blocks, history } = await readTaste(tablet);
  expect(affinities.artists.map(({ name }) => name).sort()).toEqual([desk.track.artist, phone.track.artist].sort());
  expect(affinities.activities).toMatchObject([{ name: "cooking" }]);
  expect(blocks.map(({ label }) => label).sort()).toEqual(["Coldplay", "Oasis", "Queen"]);
  expect(history.imports).toHaveLength(3);
  expect(history.mostPlayed.map(({ name, plays }) => `${name} ${plays}`).sort()).toEqual([
    "Björk 1",
    "Low 1",
    "Slowdive 1",
  ]);
  const { sessionId } = await recommend(await connectOverHttp(phone.token), { text: "Some soul" });
  expect((await desk.browser.read(`/api/sessions/${sessionId}`)).owned).toBe(true);

  await desk.browser.send("DELETE", `${phone.session}/share`);
  expect((await new Client().send("GET", phone.session)).status).toBe(404);
});

test.each([
  ["like", 1],
  ["dislike", -1],
])("of two ratings of one track the later, a %s, counts once", async (rating, weight) => {
  await startApp();
  const { browser, session, track } = await regular("Some jazz", "Queen", "Slowdive");
  const other = new Client();
  await other.send("POST", `${await other.create(`${session}/fork`)}/feedback`, { trackId: track.id, rating });
  await moveIn(other, browser);
  expect((await browser.read(session)).ratings).toEqual({ [track.id]: rating });
  expect((await readTaste(browser)).affinities.artists).toMatchObject([{ name: track.artist, weight }]);
});

test("following one's own link changes nothing", async () => {
  await startApp();
  const { browser } = await regular("Some jazz", "Queen", "Slowdive");
  const everything = async () => (await browser.send("GET", "/api/me/export")).json();
  const before = await everything();
  expect((await moveIn(browser, browser)).status).toBe(204);
  expect(await everything()).toEqual(before);
});

test("a turn that was accepted before the move ends as the new listener's", async () => {
  const { database, turns } = await startApp();
  const [desk, phone] = [new Client(), new Client()];
  await Promise.all([desk.create(), phone.create()]);
  const { id } = await phone.read(await phone.create());
  const before = await database.session.findUniqueOrThrow({ where: { id } });
  await moveIn(phone, desk);
  expect((await finishedTurn(await turns.submit(before, { text: "Jazz for cooking" }))).status).toBe("done");
  expect((await readTaste(desk)).affinities.activities).toMatchObject([{ name: "cooking" }]);
});

/** An upload whose bytes arrive only after `meanwhile`, which runs once the server has begun to read. */
async function uploadDuring(browser: Client, meanwhile: () => Promise<unknown>) {
  const pull = async (controller: ReadableStreamDefaultController) => {
    await meanwhile();
    controller.enqueue(Buffer.from(historyFile([["Low", "Words"]])));
    controller.close();
  };
  const body = new ReadableStream({ pull }, { highWaterMark: 0 });
  const sending = { method: "POST", headers: { cookie: browser.cookie }, body, duplex: "half" };
  return (await upload(new Request(`${ORIGIN}/api/me/history`, sending), { params: Promise.resolve({}) })).json();
}

test.each([false, true])("an upload that the move overtakes is the new listener's (a repeat: %s)", async (repeated) => {
  await startApp();
  const [desk, phone] = [new Client(), new Client()];
  await Promise.all([desk.create(), phone.create()]);
  if (repeated) await importPlays(desk, [["Low", "Words"]]);
  expect(await uploadDuring(phone, () => moveIn(phone, desk))).toMatchObject({ plays: 1, repeated });
  expect((await readTaste(desk)).history).toMatchObject({ imports: [{}], mostPlayed: [{ name: "Low", plays: 1 }] });
});

test("an import follows a move that comes just before it is saved", async () => {
  const { database } = await startApp();
  const [desk, phone] = [new Client(), new Client()];
  await phone.create();
  const { id } = await database.listener.findFirstOrThrow();
  await desk.create();
  await moveIn(phone, desk);
  const history = { artists: [{ name: "Low", plays: 1 }], songs: [], marks: [] };
  await saveImport(database, id, { id: "file", label: "late.csv", plays: 1, songs: 0 }, history);
  expect((await readTaste(desk)).history.mostPlayed).toEqual(history.artists);
});

test("an upload that a deletion overtakes says so, and leaves nothing", async () => {
  const { database } = await startApp();
  const browser = new Client();
  await browser.create();
  const { error } = await uploadDuring(browser, () => browser.send("DELETE", "/api/me"));
  expect(error).toMatchObject({ code: "conflict", message: expect.stringContaining("deleted during this import") });
  expect(await database.historyImport.count()).toBe(0);
});
