import { expect, test } from "vitest";
import type { TurnRequest } from "@/lib/contracts/api";
import { makeTurn, type Turn } from "@/lib/contracts/turn";
import { applyTurnEvent, type TurnEvent } from "@/lib/contracts/turn-events";
import { forVisitor } from "@/lib/server/visitor-view";
import { Client, startApp, streamParts } from "@/testing/api";
import { blockArtist, importPlays } from "@/testing/listening";

const PLANTED = { played: "Slowdive", liked: "Fela Kuti", blocked: "Coldplay" };
const PRIVATE = new RegExp(Object.values(PLANTED).join("|"), "i");
const NEW_FOR_ME = { action: { type: "new-for-me" } } as const;

/** A listener with one artist in their history, one in their likes and one in their blocks. */
async function plantedListener(): Promise<Client> {
  await startApp();
  const owner = new Client();
  await importPlays(owner, [[PLANTED.played, "Alison"]]);
  const elsewhere = await owner.create();
  const [track] = (await owner.say(elsewhere, `Songs by ${PLANTED.liked}`)).tracks;
  await owner.send("POST", `${elsewhere}/feedback`, { trackId: track.id, rating: "like" });
  await blockArtist(owner, elsewhere, PLANTED.blocked);
  return owner;
}

async function allThatIsRead(visitor: Client, session: string): Promise<string> {
  const exports = ["csv", "m3u", "jspf", "txt"].map((format) => `${session}/export?format=${format}`);
  const responses = await Promise.all([session, ...exports].map((path) => visitor.send("GET", path)));
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  return (await Promise.all(responses.map((response) => response.text()))).join("\n");
}

const FOLLOW_UPS: [string, (first: Turn) => (string | TurnRequest)[]][] = [
  ["more", () => ["more", "but calmer", { action: { type: "dial", obscurity: 0.9 } }, "undo"]],
  ["why", () => ["why that one?", "why the second one?", "why these?"]],
  ["what is it", () => ["what genre is the first one?", "what genre is this?"]],
  ["a swap", ({ tracks }) => [{ action: { type: "swap", trackId: tracks[1].id } }, "why the first one?"]],
  [
    "a swap and a question after a new topic",
    ({ tracks }) => [
      "Something else: bossa nova",
      "why did you pick your very first suggestion?",
      { action: { type: "swap", trackId: tracks[1].id } },
      "why the first one?",
    ],
  ],
];

test.each(FOLLOW_UPS)("after a personal turn and %s, no visitor learns a private artist", async (_name, followUps) => {
  const [owner, visitor] = [await plantedListener(), new Client()];
  const session = await owner.create();
  const first = await owner.say(session, NEW_FOR_ME);
  expect(first.tracks.map(({ reason }) => reason).join()).toMatch(PRIVATE);
  for (const said of followUps(first)) await owner.say(session, said);
  await owner.send("POST", `${session}/share`);

  const read = await allThatIsRead(visitor, session);
  expect(read).toContain(first.tracks[0].title);
  expect(read).not.toMatch(PRIVATE);

  const fork = await visitor.create(`${session}/fork`);
  expect((await visitor.say(fork, "why the first one?")).reply).toMatch(/private/);
  expect(await allThatIsRead(visitor, fork)).not.toMatch(PRIVATE);
  expect(await (await visitor.send("GET", "/api/me/export")).text()).not.toMatch(PRIVATE);
});

test("a personal turn that is cut short at any point gives nothing away", async () => {
  const owner = await plantedListener();
  const parts = await streamParts(await owner.send("POST", `${await owner.create()}/turns`, NEW_FOR_ME));
  let turn = makeTurn({ id: "", createdAt: new Date().toISOString(), text: "" });
  for (const part of parts.filter(({ type }) => type.startsWith("data-"))) {
    turn = applyTurnEvent(turn, part as TurnEvent);
    expect(JSON.stringify(forVisitor(turn))).not.toMatch(PRIVATE);
  }
  expect(JSON.stringify(turn)).toMatch(PRIVATE);
});

test("an ordinary turn keeps its debate, but one that a block left short does not say so", async () => {
  const owner = await plantedListener();
  const session = await owner.create();
  await owner.say(session, "Some bossa nova");
  const refused = await owner.say(session, `Something else: songs by ${PLANTED.blocked}`);
  expect(refused.reply).toMatch(/rules this out/);
  const short = await owner.say(session, `Something else: songs by Sade and ${PLANTED.blocked}`);
  expect(short.notes.join()).toMatch(/your lasting bans/);
  await owner.send("POST", `${session}/share`);
  const { turns } = await new Client().read(session);
  expect(turns[0].debate).not.toEqual([]);
  expect(JSON.stringify(turns[0])).not.toMatch(PRIVATE);
  expect(JSON.stringify(turns)).not.toMatch(/lasting bans|rules this out/);
});
