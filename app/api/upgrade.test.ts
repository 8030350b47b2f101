import { describe, expect, test } from "vitest";
import type { Action } from "@/lib/contracts/action";
import { memorySchema, profileSchema } from "@/lib/contracts/memory";
import { traceSchema } from "@/lib/contracts/trace";
import { type Turn, turnSchema } from "@/lib/contracts/turn";
import { markedHistorySchema } from "@/lib/memory/overlap";
import { importedTrackSchema } from "@/lib/music/imported-track";
import { trackSchema } from "@/lib/music/track";
import { apply } from "@/lib/query/apply";
import { chipsOf } from "@/lib/query/chips";
import { chipIdOf } from "@/lib/query/criterion";
import { fieldOf } from "@/lib/query/fields";
import { addOfWish } from "@/lib/query/wishes";
import { readCorrections } from "@/lib/store/admin/corrections";
import { readEverything } from "@/lib/store/everything";
import { Client, startApp } from "@/testing/api";
import { vocabulary } from "@/testing/data";
import { temporaryDatabaseUrl } from "@/testing/database";
import { openAsFormat1, readFormat1, type Tables, writeFormat1 } from "@/testing/format-1";

const { sessions, secrets, playlists, tables } = readFormat1();

async function upgraded(rows = tables) {
  const DATABASE_URL = await temporaryDatabaseUrl();
  await writeFormat1(DATABASE_URL, rows);
  return startApp({ DATABASE_URL });
}

/** The session with that title, as its owner's browser has it. */
function debate(title: string) {
  const id = sessions[title];
  const client = new Client();
  client.jar.set("beatdebate_listener", secrets[String(tables.Session.find((row) => row.id === id)?.listenerId)]);
  const path = `/api/sessions/${id}`;
  const get = async (url: string) => (await client.send("GET", url)).json();
  return {
    path,
    get,
    read: () => client.read(path),
    say: (text: string) => client.say(path, text),
    press: (action: Action) => client.say(path, { action }),
    blocks: async () => (await get("/api/me/taste")).blocks.map(({ id }: { id: string }) => id),
  };
}

/** The fixture with one column of a table changed in every row. */
function edited(table: string, column: string, change: (json: Record<string, unknown>) => unknown, rows = tables) {
  const edit = (row: Tables[string][number]) => JSON.stringify(change(JSON.parse(String(row[column]))));
  return { ...rows, [table]: rows[table].map((row) => ({ ...row, [column]: edit(row) })) };
}

const chipIds = ({ chips }: Turn) => chips.map(({ id }) => id);

describe("what version 0.2.0 stored", () => {
  test("is whole, and in today's format to the letter", async () => {
    const { database, deps } = await upgraded();
    const [turns, imports] = [await database.turn.findMany(), await database.historyImport.findMany()];
    expect(turns).toHaveLength(tables.Turn.length);
    const columns = [
      [memorySchema, (await database.session.findMany()).map(({ memory }) => memory)],
      [profileSchema, (await database.listener.findMany()).map(({ profile }) => profile)],
      [turnSchema, turns.map(({ data }) => data)],
      [traceSchema, turns.flatMap(({ trace }) => trace ?? [])],
      [trackSchema, (await database.feedback.findMany()).map(({ track }) => track)],
      [markedHistorySchema, imports.map(({ data }) => data)],
      [importedTrackSchema, (await database.importedTrack.findMany()).map(({ data }) => data)],
    ] as const;
    for (const [schema, texts] of columns) {
      expect(texts).not.toEqual([]);
      for (const text of texts) expect(JSON.parse(text)).toMatchObject(schema.parse(JSON.parse(text)));
    }

    for (const row of tables.Turn) {
      const { topic, chips, action, choices, ...unchanged } = JSON.parse(String(row.data));
      const turn = turns.find(({ id }) => id === row.id);
      expect(JSON.parse(turn?.data ?? "")).toMatchObject(unchanged);
      expect(turn?.request).toBe(row.request);
    }
    expect(await readCorrections(database)).toMatchObject([{ text: "More like the second one", shown: [{}, {}, {}] }]);
    expect(await readEverything(database, imports[0].listenerId)).toMatchObject({
      history: [{ label: "history.json" }],
      crate: [{}],
    });
    expect((await deps()).catalog.suggestArtists("Sample Art", 1)).toHaveLength(1);
  });

  test("has the criteria and chips that the same wishes get today", async () => {
    await upgraded();
    const turns = (await Promise.all(Object.keys(sessions).map((title) => debate(title).read()))).flatMap(
      ({ turns }) => turns,
    );
    const queries = turns.flatMap(({ query, chips }) => (query ? { query, chips } : []));
    const unlabelled = (chips: Turn["chips"]) =>
      Object.fromEntries(chips.map(({ id, kind, shifts }) => [id, { kind, shifts }]));
    for (const { query, chips } of queries) expect(unlabelled(chips)).toEqual(unlabelled(chipsOf(query, vocabulary)));

    const criteria = queries.flatMap(({ query }) => query.criteria);
    for (const own of criteria) expect(fieldOf(own).schema.parse(own.value)).toEqual(own.value);
    expect([...new Set(criteria.map(({ field }) => field))].sort().join(" ")).toBe(
      "activity album artist deepCuts energy era genre instrument language length likeness mood newToMe obscurity " +
        "period place quality soundtrack surprise theme track unchecked valence voice",
    );

    const wishes = turns.flatMap(({ action }) => (action?.type === "wish" ? [action.wishes] : []));
    const fresh = turns.filter(({ action }) => action?.type === "wish");
    expect(fresh).toHaveLength(7);
    for (const [index, { query }] of fresh.entries()) {
      // A ban on a quality stays a ban, where today's wish would turn it round or soften it.
      const adds = wishes[index].filter(({ type, role }) => role !== "avoid" || !["quality", "era"].includes(type));
      const today = apply({ criteria: [], size: { tracks: 3 } }, adds.map(addOfWish), { vocabulary, shown: [] });
      for (const own of today.criteria) {
        const converted = query?.criteria.find((other) => chipIdOf(other) === chipIdOf(own));
        expect(converted).toEqual({ ...own, age: expect.any(Number) });
      }
    }
  });

  test("knows what is old, what was only implied and which track was pointed at", async () => {
    await upgraded();
    const queriesOf = async (title: string) => (await debate(title).read()).turns.map(({ query }) => query?.criteria);
    expect((await queriesOf("limits"))[2]).toMatchObject([
      { field: "era", strength: "must", age: 1 },
      { value: "rock", strength: "should", age: 1 },
      { value: "female", strength: "must", age: 1 },
      { value: "grunge", op: "not", strength: "should", age: 0 },
      { value: "Hole", op: "not", strength: "must", age: 1 },
      { value: "Garbage", op: "not", strength: "must", age: 0 },
    ]);
    expect((await queriesOf("hints"))[0]?.[0]).toMatchObject({ strength: "lean", origin: "implied" });
    expect((await queriesOf("dials")).at(-2)).toMatchObject([{ value: "kids" }, { op: "not", origin: "implied" }]);
    const [first, second] = (await debate("playlist").read()).turns;
    expect(second.query?.criteria[1]).toMatchObject({ op: "near", track: { id: first.tracks[1].id } });
  });

  test("keeps its playlists, ratings and share link", async () => {
    await upgraded();
    for (const title of ["playlist", "renamed", "dials", "hints"]) {
      const { get, path } = debate(title);
      const { tracks } = await get(`${path}/playlist`);
      expect(tracks.map(({ id }: { id: string }) => id)).toEqual(playlists[title]);
    }
    expect(Object.values((await debate("playlist").read()).ratings).sort()).toEqual(["dislike", "like"]);

    const visitor = new Client();
    const { path } = debate("limits");
    expect(await visitor.read(path)).toMatchObject({ owned: false, turns: [{}, {}, {}, {}] });
    const more = await visitor.say(await visitor.create(`${path}/fork`), { action: { type: "more" } });
    expect(chipIds(more)).toContain("want:era:1990s");
  });

  test.each(["limits", "fork"])("goes on under the old limits and bans: %s", async (title) => {
    await upgraded();
    const { read, press } = debate(title);
    const shown = (await read()).turns.flatMap(({ tracks }) => tracks.map(({ id }) => id));
    const { tracks } = await press({ type: "more" });
    expect(tracks).toHaveLength(3);
    for (const { id, year, voice, artist } of tracks) {
      expect([Math.floor((year ?? 0) / 10), voice]).toEqual([199, "female"]);
      expect([...shown, "Hole", "Garbage"].filter((out) => out === id || out === artist)).toEqual([]);
    }
  });

  test("has chips that can be removed and shifted, under a new id where they have one", async () => {
    await upgraded();
    const { read, press } = debate("renamed");
    const [, removal, inForce] = (await read()).turns;
    expect(removal.action).toEqual({ type: "remove-chip", chipId: "want:instrument:piano" });
    expect(chipIds(inForce)).toEqual([
      ...["want:genre:hiphop", "want:length:0-180", "like:artist:nas"],
      ...["want:unchecked:olddays", "avoid:quality:explicit"],
    ]);
    for (const [index, chipId] of [...chipIds(inForce).entries()].reverse()) {
      expect(chipIds(await press({ type: "remove-chip", chipId }))).toEqual(chipIds(inForce).slice(0, index));
    }

    const edits = [{ type: "shift", target: "want:era:1990s", direction: "less" } as const];
    const { tracks } = await debate("limits").press({ type: "edit", edits });
    expect(tracks.map(({ year }) => Math.floor((year ?? 0) / 10))).toEqual([198, 198, 198]);
  });

  test.each([
    ["0.2.0", tables],
    ["0.1.0", edited("Session", "memory", ({ blocked, ...memory }) => memory)],
  ])("can be undone step by step, which lifts a block made by %s", async (_, rows) => {
    await upgraded(rows);
    const { press, blocks } = debate("limits");
    expect(await blocks()).toEqual(["artist:garbage"]);
    const undone = chipIds(await press({ type: "undo" }));
    expect(undone.slice(3)).toEqual(["blend:genre:grunge", "avoid:artist:hole"]);
    expect(await blocks()).toEqual([]);
    expect(chipIds(await press({ type: "undo" }))).toEqual(undone.toSpliced(3, 1));
  });

  test("keeps its blocks until a stored choice lifts one", async () => {
    await upgraded();
    const { read, press, blocks } = debate("kinds");
    const [lift] = (await read()).turns.at(-1)?.choices.filter(({ action }) => action.type === "allow") ?? [];
    const all = ["quality:long", "genre:polka", "unchecked:oldentimes", "track:yellow:coldplay"];
    expect(await blocks()).toEqual(all);
    expect((await debate("fork").say("play Yellow by Coldplay")).tracks.map(({ title }) => title)).not.toContain(
      "Yellow",
    );
    await press(lift.action);
    expect(await blocks()).toEqual(all.slice(0, -1));
  });
});

test("an import of version 0.1.0 gets its empty list of marks", async () => {
  const { database } = await upgraded(edited("HistoryImport", "data", ({ marks, ...history }) => history));
  const { data } = await database.historyImport.findFirstOrThrow();
  expect(JSON.parse(data)).toMatchObject({ artists: [{ name: "Björk", plays: 3 }], marks: [] });
});

test("every page of a table is converted, whatever its text holds", async () => {
  const title = "Half \ud83c \0 '\"";
  const data = JSON.stringify({ ...JSON.parse(String(tables.ImportedTrack[0].data)), title });
  const ImportedTrack = Array.from({ length: 801 }, (_, index) => ({ key: `${"aÄ'B"[index % 4]} ${index}`, data }));
  const { database } = await upgraded({ ImportedTrack });
  const converted = (await database.importedTrack.findMany()).map((row) => JSON.parse(row.data));
  expect(converted).toEqual(Array(801).fill({ ...JSON.parse(data), bpm: null }));
});

test.each([
  ["is no JSON", "{", /JSON/],
  ["has another shape", '{"title": 7}', /at title/],
])("a row that %s is named, and nothing changes until it is dealt with", async (_, data, fault) => {
  const DATABASE_URL = await temporaryDatabaseUrl();
  await writeFormat1(DATABASE_URL, { ...tables, ImportedTrack: [{ key: "spoilt", data }] });
  const failure = startApp({ DATABASE_URL });
  await expect(failure).rejects.toThrow("the row of ImportedTrack with key “spoilt” cannot be converted");
  await expect(failure).rejects.toThrow(fault);

  const old = await openAsFormat1(DATABASE_URL);
  const turns = await old.$queryRaw`SELECT "id", "data", "trace" FROM "Turn"`;
  expect(turns).toEqual(expect.arrayContaining(tables.Turn.map(({ id, data, trace }) => ({ id, data, trace }))));
  await old.$executeRaw`DELETE FROM "ImportedTrack"`;
  await old.$disconnect();
  await startApp({ DATABASE_URL });
  expect((await debate("limits").read()).turns).toHaveLength(4);
});
