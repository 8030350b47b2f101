import { expect, onTestFinished, test } from "vitest";
import { searchResultSchema } from "@/lib/contracts/mcp";
import type { Variables } from "@/lib/server/environment";
import { LIMITS } from "@/lib/server/http/limits";
import { Client, ORIGIN, startApp } from "@/testing/api";
import { startFakeMusic } from "@/testing/fakes/music/services";
import { blockArtist } from "@/testing/listening";
import { connectOverHttp, makeToken, PROTOCOLS, recommend } from "@/testing/mcp";

async function connected(variables: Variables = {}, protocol?: (typeof PROTOCOLS)[number]) {
  const app = await startApp(variables);
  const listener = new Client();
  const made = await makeToken(listener);
  const host = await connectOverHttp(made.token, protocol);
  const search = async (name: string, input: Record<string, unknown>) =>
    searchResultSchema.parse((await host.callTool({ name, arguments: input })).structuredContent);
  return { app, listener, made, host, search };
}

const ROADS = { title: "Roads", artist: "Portishead" };
const INPUTS: Record<string, unknown> = {
  artists: ["Radiohead"],
  songs: [ROADS],
  albums: [{ title: "Dummy" }],
  likeArtists: ["Portishead"],
  likeSongs: [ROADS],
  genres: ["jazz"],
  moods: ["melancholic"],
  activities: ["running"],
  themes: ["heartbreak"],
  years: [{ from: 1970, to: 1979 }],
  places: ["Brazil"],
  soundtrack: "Pulp Fiction",
  leads: [ROADS],
};

test("every tool of the toolbox is offered, and finds tracks from the input that it describes", async () => {
  const { app, host, search } = await connected();
  const { tools } = await host.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["recommend", ...(await app.deps()).toolbox.tools.keys()]);
  for (const { name, inputSchema } of tools.slice(1)) {
    const input = Object.keys(inputSchema.properties ?? {})
      .slice(0, 1)
      .map((field) => [field, INPUTS[field]]);
    const { tracks, notes } = await search(name, Object.fromEntries(input));
    const faults = notes.filter((note) => !note.startsWith("Only "));
    expect.soft({ name, found: tracks.length > 0, notes: faults }).toEqual({ name, found: true, notes: [] });
  }
});

test("a search answers what was asked, in text too, and says what it does not know", async () => {
  const { host, search } = await connected();
  const era = await search("by-era", { years: INPUTS.years, count: 5 });
  expect(era.tracks.map(({ year }) => Math.floor((year ?? 0) / 10))).toEqual(Array(5).fill(197));
  expect((await search("identify", { likeSongs: [ROADS] })).tracks[0]).toMatchObject({ ...ROADS, year: 1994 });
  expect(await search("by-mood", { moods: ["zorbly"] })).toEqual({
    tracks: [],
    notes: [expect.stringMatching(/zorbly/)],
  });
  expect((await search("by-genre", { genres: ["zorbly"] })).tracks).toEqual([]);
  expect((await search("similar-artists", { likeArtists: ["The Velvet Teaspoons"] })).tracks).toEqual([]);
  const { content } = await host.callTool({ name: "exact-song", arguments: { songs: [ROADS] } });
  expect(content).toEqual([
    { type: "text", text: expect.stringMatching(/^1\. Roads — Portishead \(1994\): .*trip hop/) },
  ]);
  expect(await host.callTool({ name: "by-genre", arguments: { genres: "jazz" } })).toMatchObject({ isError: true });
});

test("a search reaches the live sources", async () => {
  const fakes = await startFakeMusic();
  onTestFinished(() => fakes.close());
  const { search } = await connected(fakes.env);
  const { name } = fakes.world.acts[0];
  expect((await search("artist-best", { artists: [name] })).tracks[0].artist).toBe(name);
});

test("the listener's blocks hold for searches, look-ups and debates", async () => {
  const { listener, host, search } = await connected();
  const kin = async () => (await search("similar-artists", { likeArtists: ["Massive Attack"], count: 25 })).tracks;
  const [{ artist, title }] = await kin();
  await blockArtist(listener, await listener.create(), artist);
  const found = [
    ...(await kin()),
    ...(await search("exact-song", { songs: [{ artist, title }] })).tracks,
    ...(await search("artist-best", { artists: [artist] })).tracks,
    ...(await recommend(host, { text: "Like Massive Attack", count: 25 })).tracks,
  ];
  expect(found.flatMap(({ credits }) => credits)).not.toContain(artist);
});

test.each(PROTOCOLS)("in %s, recommend debates aloud and continues a session that is kept", async (protocol) => {
  const { listener, host } = await connected({}, protocol);
  expect(host.getNegotiatedProtocolVersion()).toBe(protocol);
  const first = await recommend(host, { text: "Some trip hop" });
  const spoken: unknown[] = [];
  const followUp = { name: "recommend", arguments: { text: "More like the second one", sessionId: first.sessionId } };
  await host.callTool(followUp, { onprogress: ({ message }) => spoken.push(message) });
  const { turns, owned } = await listener.read(`/api/sessions/${first.sessionId}`);
  expect(owned).toBe(true);
  expect(turns[0].tracks).toMatchObject(first.tracks);
  expect(turns[1].understanding.references[0].trackIds).toEqual([first.tracks[1].id]);
  expect(spoken).toEqual(turns[1].debate.map(({ agent, text }) => `${agent}: ${text}`));
  expect(await host.callTool({ name: "recommend", arguments: {} })).toMatchObject({ isError: true });
});

test.each(PROTOCOLS)("in %s, a prompt completes its arguments and names a call that works", async (protocol) => {
  const { app, host } = await connected({}, protocol);
  const recipes = [...(await app.deps()).toolbox.prompts.values()].filter(({ internal }) => !internal);
  expect((await host.listPrompts()).prompts.map(({ name }) => name)).toEqual(recipes.map(({ id }) => id));
  await expect(host.getPrompt({ name: "leads" })).rejects.toThrow("not found");
  const complete = async (name: string, argument: string, value: string) =>
    (await host.complete({ ref: { type: "ref/prompt", name }, argument: { name: argument, value } })).completion.values;
  expect(await complete("best-of", "artist", "portis")).toEqual(["Portishead"]);
  expect(await complete("genre", "genre", "Shoeg")).toContain("shoegaze");

  const [{ content }] = (await host.getPrompt({ name: "best-of", arguments: { artist: "Portishead" } })).messages;
  const input = JSON.parse((content.type === "text" && content.text.match(/\{.*\}/)?.[0]) || "");
  expect((await recommend(host, input)).tracks.map(({ artist }) => artist)).toEqual(Array(3).fill("Portishead"));
  expect((await host.getPrompt({ name: "surprise" })).messages).toHaveLength(1);
});

test("neither another listener nor the admin can continue a conversation, shared or not", async () => {
  const { listener, host } = await connected({ ADMIN_TOKEN: "the-admin-token-of-this-test" });
  const { sessionId } = await recommend(host, { text: "Some trip hop" });
  const stranger = await connectOverHttp((await makeToken(new Client())).token);
  const admin = await connectOverHttp("the-admin-token-of-this-test");
  const more = { name: "recommend", arguments: { text: "more", sessionId } };
  const refused = (text: RegExp) => ({ isError: true, content: [{ text: expect.stringMatching(text) }] });
  expect(await stranger.callTool(more)).toMatchObject(refused(/does not exist or is private/));
  await listener.send("POST", `/api/sessions/${sessionId}/share`);
  expect(await admin.callTool(more)).toMatchObject(refused(/someone else's/));
  expect((await recommend(admin, { text: "Some soul" })).tracks).toHaveLength(3);
});

test("only a token opens the door, until its own listener revokes it", async () => {
  const { listener, host, made } = await connected();
  const byCookie = await listener.send("POST", "/api/mcp", { jsonrpc: "2.0", id: 1, method: "ping" });
  expect([byCookie.status, byCookie.headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
  const { tokens } = await (await listener.send("GET", "/api/me/tokens")).json();
  expect(tokens).toEqual([{ id: made.id, name: "Desk", createdAt: expect.any(String), usedAt: expect.any(String) }]);

  const stranger = new Client();
  await stranger.create();
  expect((await stranger.send("DELETE", `/api/me/tokens/${made.id}`)).status).toBe(404);
  await host.callTool({ name: "surprise" });
  await listener.send("DELETE", `/api/me/tokens/${made.id}`);
  await expect(host.callTool({ name: "surprise" })).rejects.toThrow(/revoked/);
});

test("a host can hold no stream open", async () => {
  const { host } = await connected();
  expect(host.getServerCapabilities()).toMatchObject({ tools: { listChanged: false } });
  await expect(host.listen({ toolsListChanged: true })).rejects.toThrow(/limit/i);
});

test("a listener may have twenty tokens", async () => {
  await startApp();
  const listener = new Client();
  for (let made = 0; made < 20; made++) await makeToken(listener);
  const refused = await listener.send("POST", "/api/me/tokens", { name: "One more" });
  expect([refused.status, (await refused.json()).error.message]).toEqual([400, expect.stringContaining("20 tokens")]);
});

test("debates count against the web's limit, and calls cannot be batched past it", async () => {
  const { app, host, made } = await connected({ RATE_LIMIT: "on" });
  const headers = { authorization: `Bearer ${made.token}` };
  for (let sent = 0; sent < LIMITS.turns.listener; sent++)
    await app.limits.count(new Request(ORIGIN, { headers }), "turns");
  const { content } = await host.callTool({ name: "recommend", arguments: { text: "Some soul" } });
  expect(content).toMatchObject([{ text: expect.stringMatching(/Too many messages/) }]);
  const batch = await new Client().send("POST", "/api/mcp", [{ jsonrpc: "2.0", id: 1, method: "ping" }], headers);
  expect((await batch.json()).error.message).toMatch(/not a batch/);
});
