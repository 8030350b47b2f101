import { describe, expect, test } from "vitest";
import type { Action } from "@/lib/contracts/action";
import { searchResultSchema } from "@/lib/contracts/mcp";
import { playlistFormatSchema } from "@/lib/contracts/playlist";
import type { Add } from "@/lib/contracts/query";
import type { Turn } from "@/lib/contracts/turn";
import type { Track } from "@/lib/music/track";
import { saveImportedTracks } from "@/lib/store/imported-tracks";
import { Client, startApp } from "@/testing/api";
import { connectOverHttp, makeToken } from "@/testing/mcp";
import { imported } from "@/testing/small-catalog";

const labels = (tracks: Track[]) => tracks.map(({ artist, title }) => `${artist} - ${title}`);
const ban = (field: string, value: Add["value"], forever = false): { action: Action } => ({
  action: { type: "edit", edits: [{ type: "add", field, op: "not", value, forever }] },
});
const banChip = ({ chips }: Turn) => chips.filter(({ kind }) => kind === "avoid")[0].id;

/** The playlist, which its export has to agree with. */
async function playlist(client: Client, session: string): Promise<string[]> {
  const { tracks } = await (await client.send("GET", `${session}/playlist`)).json();
  const text = await (await client.send("GET", `${session}/export?format=txt`)).text();
  expect(text.split("\n").slice(0, -1)).toEqual(labels(tracks));
  return labels(tracks);
}

async function afterOneTurn(text = "70s soul") {
  await startApp();
  const owner = new Client();
  const session = await owner.create();
  const { tracks } = await owner.say(session, text);
  expect(tracks).toHaveLength(3);
  /** Those of the first answer that are on the playlist. */
  const left = async () => (await playlist(owner, session)).filter((label) => labels(tracks).includes(label));
  return { owner, session, tracks, left };
}

describe("the playlist", () => {
  test("loses a banned artist, in every format of its export", async () => {
    const { owner, session, tracks, left } = await afterOneTurn();
    await owner.say(session, `no ${tracks[0].artist}`);
    expect(await left()).toEqual(labels(tracks.slice(1)));
    expect((await owner.read(session)).banned).toEqual([tracks[0].id]);
    // ListenBrainz takes only tracks that a live source has given an id.
    for (const format of playlistFormatSchema.exclude(["listenbrainz"]).options) {
      const file = await (await owner.send("GET", `${session}/export?format=${format}`)).text();
      expect(file, format).toContain(tracks[1].title);
      expect(file, format).not.toContain(tracks[0].title);
    }
  });

  test("loses a banned song and keeps its artist's others", async () => {
    const { owner, session, tracks, left } = await afterOneTurn("Songs by Queen");
    await owner.say(session, ban("track", { title: tracks[1].title, artist: "Queen" }));
    expect(await left()).toEqual(labels([tracks[0], tracks[2]]));
  });

  test("loses a track on which the banned artist is a guest", async () => {
    const { owner, session, tracks, left } = await afterOneTurn("Play Under Pressure by Queen");
    expect(tracks[0].credits).toContain("David Bowie");
    await owner.say(session, "no David Bowie");
    expect(await left()).not.toContain(labels(tracks)[0]);
  });

  test("keeps a ban through a change of topic", async () => {
    const { owner, session, tracks, left } = await afterOneTurn();
    await owner.say(session, ban("artist", tracks[0].artist));
    await owner.say(session, "Something else: techno");
    expect(await left()).toEqual(labels(tracks.slice(1)));
  });

  const lifts: Record<string, (chipId: string) => Action> = {
    "its chip": (chipId) => ({ type: "remove-chip", chipId }),
    "a drop": (id) => ({ type: "edit", edits: [{ type: "drop", id }] }),
    allow: (chipId) => ({ type: "allow", wishId: chipId.replace("avoid:", "") }),
    undo: () => ({ type: "undo" }),
  };
  test.each(Object.keys(lifts).flatMap((way) => [["ban", way] as const, ["block", way] as const]))(
    "has the track back in its place when a %s is lifted by %s",
    async (kind, way) => {
      const { owner, session, tracks, left } = await afterOneTurn();
      const turn = await owner.say(session, ban("artist", tracks[1].artist, kind === "block"));
      expect(await left()).toEqual(labels([tracks[0], tracks[2]]));
      await owner.say(session, { action: lifts[way](banChip(turn)) });
      expect(await left()).toEqual(labels(tracks));
    },
  );

  test.each([
    ["genre", "soul", false],
    ["genre", "soul", true],
    ["era", { from: 1970, to: 1979 }, false],
  ])("keeps its tracks under a ban on a %s (%j, lasting: %s)", async (field, value, forever) => {
    const { owner, session, tracks, left } = await afterOneTurn();
    expect(banChip(await owner.say(session, ban(field, value, forever)))).toContain(field);
    expect(await left()).toEqual(labels(tracks));
  });
});

describe("a block from another session", () => {
  test("reaches the owner's playlist until it is lifted on the taste page", async () => {
    const { owner, tracks, left } = await afterOneTurn();
    const turn = await owner.say(await owner.create(), ban("artist", tracks[0].artist, true));
    expect(await left()).toEqual(labels(tracks.slice(1)));
    await owner.send("PATCH", "/api/me/taste", { type: "allow", wishId: banChip(turn).replace("avoid:", "") });
    expect(await left()).toEqual(labels(tracks));
  });

  test("leaves no gap in a visitor's playlist, where the session's own ban does", async () => {
    const { owner, session, tracks } = await afterOneTurn();
    const second = await owner.say(session, ban("artist", tracks[2].artist));
    await owner.say(await owner.create(), ban("artist", tracks[0].artist, true));
    await owner.send("POST", `${session}/share`);
    const visitor = new Client();
    expect(await playlist(visitor, session)).toEqual(labels([tracks[0], tracks[1], ...second.tracks]));
    expect((await visitor.read(session)).banned).toEqual([tracks[2].id]);
  });

  test("is named nowhere in what a visitor reads or forks", async () => {
    await startApp();
    const [owner, visitor] = [new Client(), new Client()];
    await owner.say(await owner.create(), "Never play Massive Attack again");
    await owner.say(await owner.create(), ban("genre", "dream pop", true));
    const session = await owner.create();
    const { tracks } = await owner.say(session, "Something like Portishead");
    await owner.say(session, { action: { type: "swap", trackId: tracks[0].id } });
    await owner.say(session, "Trip hop from Niger");
    await owner.send("POST", `${session}/share`);
    for (const path of [session, await visitor.create(`${session}/fork`)]) {
      const seen = await visitor.read(path);
      expect(seen.turns).toHaveLength(3);
      expect(JSON.stringify(seen)).not.toMatch(/massive ?attack|dream ?pop/i);
    }
  });
});

describe("the edit action", () => {
  const add = (field: string, value: unknown, op = "is") => [{ type: "add", field, op, value }];

  test.each([
    ["no edits", [], /edits/],
    ["too many edits", Array(41).fill({ type: "reset", scope: "all" }), /edits/],
    ["an unknown kind of edit", [{ type: "shuffle" }], /type/],
    ["an unknown op", add("genre", "jazz", "maybe"), /op/],
    ["too many tracks", [{ type: "resize", tracks: 26 }], /tracks/],
    ["an unknown field", add("colour", "blue"), /colour/],
    ["words for a range", add("length", "quick"), /length/],
    ["a range for words", add("genre", { from: 1, to: 2 }), /genre/],
    ["a range that ends before it starts", add("tempo", { from: 180, to: 90 }), /tempo/],
    ["years that end before they start", add("era", { from: 1990, to: 1970 }), /era|years/],
    ["a negative length", add("length", { from: -60, to: -1 }), /length/],
    ["a level past the end of its scale", add("energy", 7), /energy/],
    ["a blank name", add("artist", "  ", "not"), /artist|value/],
    ["a good edit beside a bad one", [...add("genre", "jazz"), ...add("colour", "blue")], /colour/],
    ["a drop of a chip that is not there", [{ type: "drop", id: "want:genre:polka" }], /no longer|not (in|there)/],
    ["a shift of nothing", [{ type: "shift", target: "colour", direction: "more" }], /colour|no longer|not (in|there)/],
    [
      "a rating of a track never shown",
      [{ type: "rate", trackId: "no:such", rating: "dislike" }],
      /not|no longer|no such/,
    ],
  ])("with %s names the cause and changes nothing", async (_case, edits, cause) => {
    const { owner, session, tracks } = await afterOneTurn();
    const action = { type: "edit", edits };
    const response = await owner.send("POST", `${session}/turns`, { action }, { accept: "application/json" });
    const { error, reply, notes = [], status } = await response.json();
    expect([200, 400]).toContain(response.status);
    expect(status).not.toBe("failed");
    expect(error?.message ?? [reply, ...notes].join(" ")).toMatch(cause);
    expect(await playlist(owner, session)).toEqual(labels(tracks));
    expect((await owner.say(session, "more")).chips.map(({ label }) => label)).toEqual(["1970s", "soul"]);
  });
});

describe("an assistant's searches", () => {
  async function assistantOf(listener: Client) {
    await listener.create();
    const host = await connectOverHttp((await makeToken(listener)).token);
    const call = (name: string, input: object) => host.callTool({ name, arguments: { ...input, count: 25 } });
    const search = async (name: string, input: object) =>
      searchResultSchema.parse((await call(name, input)).structuredContent).tracks;
    return { call, search };
  }

  test("keep the listener's blocks", async () => {
    await startApp();
    const listener = new Client();
    const { search } = await assistantOf(listener);
    const searches = Object.entries({
      "artist-best": { artists: ["Massive Attack"] },
      "deep-cuts": { artists: ["Massive Attack"] },
      "exact-song": { songs: [{ title: "Teardrop", artist: "Massive Attack" }] },
      "album-tracks": { albums: [{ title: "Mezzanine", artist: "Massive Attack" }] },
      "follow-leads": { leads: [{ artist: "Massive Attack", title: null }] },
      "similar-artists": { likeArtists: ["Portishead"] },
      "similar-tracks": { likeSongs: [{ title: "Roads", artist: "Portishead" }] },
      "by-genre": { genres: ["trip hop"] },
      "by-sound": { genres: ["trip hop"], places: ["united kingdom"] },
    });
    const finding = async () => {
      const tools = [];
      for (const [tool, input] of searches) {
        if ((await search(tool, input)).some(({ credits }) => credits.includes("Massive Attack"))) tools.push(tool);
      }
      return tools;
    };
    expect(await finding()).toEqual(searches.map(([tool]) => tool));
    await listener.say(await listener.create(), "Never play Massive Attack again");
    expect(await finding()).toEqual([]);
  });

  test("take lengths and tempos, which an unknown does not pass", async () => {
    const app = await startApp();
    const measured = [
      ["Short and Fast", 90, 170],
      ["Short and Slow", 100, 80],
      ["Long and Fast", 400, 172],
      ["Untimed", null, 168],
      ["Uncounted", 110, null],
    ] as const;
    const imports = measured.map(([title, seconds, bpm]) => {
      const facts = { artistGenres: ["punk"], durationMs: seconds && seconds * 1000, bpm };
      return [title, imported(`The ${title} Band`, title, facts)] as const;
    });
    await saveImportedTracks(app.database, new Map(imports));
    const { call, search } = await assistantOf(new Client());
    const found = async (input: object) => (await search("by-sound", input)).map(({ title }) => title).sort();
    const [lengths, tempos] = [[{ from: 0, to: 120 }], [{ from: 165, to: 175 }]];

    await expect
      .poll(() => found({ lengths }), { timeout: 30_000 })
      .toEqual(["Short and Fast", "Short and Slow", "Uncounted"]);
    expect(await found({ tempos })).toEqual(["Long and Fast", "Short and Fast", "Untimed"]);
    expect(await found({ genres: ["punk"], lengths, tempos })).toEqual(["Short and Fast"]);
    const either = [...tempos, { from: 70, to: 90 }];
    expect(await found({ lengths, tempos: either })).toEqual(["Short and Fast", "Short and Slow"]);
    expect(await call("by-sound", { tempos: [{ from: 175, to: 165 }] })).toMatchObject({ isError: true });
  });
});
