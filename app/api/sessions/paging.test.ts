import { expect, test } from "vitest";
import { pagedSessionSchema, widened } from "@/lib/contracts/paged-session";
import { playlistOf } from "@/lib/contracts/playlist";
import { Client, startApp } from "@/testing/api";

const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);
const page = async (client: Client, address: string) =>
  pagedSessionSchema.parse(await (await client.send("GET", address)).json());

/** Thirty turns, whose playlist was swapped by button and by words, filled, rated and rearranged near the start. */
async function longSession() {
  await startApp();
  const owner = new Client();
  const session = await owner.create();
  const { tracks } = await owner.say(session, "Some jazz");
  await owner.say(session, { action: { type: "swap", trackId: tracks[1].id } });
  await owner.say(session, "Swap the third one");
  const fill = await owner.say(session, { action: { type: "fill" }, count: 5 });
  await owner.send("POST", `${session}/feedback`, { trackId: fill.tracks[0].id, rating: "dislike" });
  await owner.send("PATCH", `${session}/playlist`, { type: "move", trackId: fill.tracks[1].id, to: 0 });
  for (let turn = 4; turn < 29; turn++) await owner.say(session, "Thanks");
  await owner.say(session, "Now some soul");
  return { owner, session, whole: await owner.read(session) };
}

test("a page has the turns asked for, and the whole playlist", async () => {
  const { owner, session, whole } = await longSession();
  expect(whole.turns).toHaveLength(30);
  expect(await (await owner.send("GET", session)).json()).not.toHaveProperty("earlier");
  const ranges = {
    "limit=2": [28, 30],
    "limit=2&offset=1": [1, 3],
    "limit=99": [0, 30],
    "limit=5&offset=99": [30, 30],
  };
  for (const [query, [start, end]] of Object.entries(ranges)) {
    const paged = await page(owner, `${session}?${query}`);
    expect(paged.turns, query).toEqual(whole.turns.slice(start, end));
    expect(idsOf([...paged.earlier, ...paged.turns, ...paged.later]), query).toEqual(idsOf(whole.turns));
    expect(idsOf(playlistOf(paged)), query).toEqual(idsOf(playlistOf(whole)));
  }
  for (const query of ["limit=0", "limit=201", "limit=1.5", "limit=2&offset=-1", "offset=2"]) {
    expect((await owner.send("GET", `${session}?${query}`)).status, query).toBe(400);
  }
});

test("a visitor's pages end where the link does", async () => {
  const { owner, session, whole } = await longSession();
  await owner.send("POST", `${session}/share`);
  await owner.say(session, "Now some disco");
  const visitor = new Client();
  const paged = await page(visitor, `${session}?limit=1&offset=0`);
  expect(idsOf([...paged.turns, ...paged.later])).toEqual(idsOf(whole.turns));
  expect(idsOf(playlistOf(paged))).toEqual(idsOf(playlistOf(await visitor.read(session))));
  expect((await page(visitor, `${session}?limit=5&offset=30`)).turns).toEqual([]);
});

test("a page takes in the known turns that adjoin it, and none that is beyond a gap or running", async () => {
  const { owner, session, whole } = await longSession();
  const known = whole.turns.flatMap((turn, index) => {
    if (index === 3) return [];
    return index === 20 ? { ...turn, status: "running" as const } : turn;
  });
  const { earlier, turns, later } = widened(await page(owner, `${session}?limit=2&offset=10`), known);
  expect(turns).toEqual(whole.turns.slice(4, 20));
  expect([earlier.length, later.length]).toEqual([4, 10]);
});
