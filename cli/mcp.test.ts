import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "vitest";
import { Client, startApp } from "@/testing/api";
import { connect, makeToken, PROTOCOLS, recommend } from "@/testing/mcp";

function command(home: string, variables: Record<string, string> = {}): StdioClientTransport {
  // Blank, so that the developer's own .env does not apply.
  const blank = { DATABASE_URL: "", GOOGLE_GENERATIVE_AI_API_KEY: "", LLM_BASE_URL: "", BEATDEBATE_TOKEN: "" };
  return new StdioClientTransport({
    command: process.execPath,
    args: ["--import", "tsx", "cli/main.ts", "mcp"],
    env: { ...blank, BEATDEBATE_HOME: home, MUSIC_SOURCES: "catalog", EMBEDDINGS: "off", ...variables },
  });
}

test("over stdio a host searches and holds a conversation with no token", async () => {
  const app = await startApp();
  const host = await connect(command(app.settings.home));
  const best = await host.callTool({ name: "artist-best", arguments: { artists: ["Portishead"], count: 1 } });
  expect(best.structuredContent).toMatchObject({ tracks: [{ artist: "Portishead" }] });
  const { sessionId, tracks } = await recommend(host, { text: "Some trip hop" });
  expect((await recommend(host, { text: "Why the second one?", sessionId })).reply).toContain(tracks[1].reason);
}, 180_000);

test("with a token it is that listener until that is revoked, in the earlier protocol too", async () => {
  const app = await startApp();
  const listener = new Client();
  const { id, token } = await makeToken(listener);
  const host = await connect(command(app.settings.home, { BEATDEBATE_TOKEN: token }), PROTOCOLS[1]);
  const { sessionId } = await recommend(host, { text: "Some trip hop" });
  expect((await listener.read(`/api/sessions/${sessionId}`)).owned).toBe(true);
  await listener.send("DELETE", `/api/me/tokens/${id}`);
  expect(await host.callTool({ name: "surprise" })).toMatchObject({ isError: true });
}, 180_000);
