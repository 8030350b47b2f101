import { describe, expect, it, onTestFinished } from "vitest";
import { healthSchema } from "@/lib/contracts/api";
import { recipesSchema, suggestionsSchema } from "@/lib/contracts/recipes";
import { withoutDownloads } from "@/lib/server/embeddings";
import { Client, offlineSettings, startApp } from "@/testing/api";
import { startFakeGemini } from "@/testing/fakes/gemini";

const get = async (url: string) => (await new Client().send("GET", url)).json();

describe("recipes", () => {
  it("are the prompts, less the planner's own", async () => {
    await startApp();
    const { recipes } = recipesSchema.parse(await get("/api/recipes"));
    expect(recipes.find(({ id }) => id === "gems-near")).toMatchObject({
      template: "Hidden gems near {artist}",
      variables: [{ name: "artist", type: "artist" }],
    });
    expect(recipes.filter(({ id }) => ["leads", "overall-sound", "off-the-path"].includes(id))).toEqual([]);
  });

  it("have suggestions for their variables", async () => {
    await startApp();
    const suggested = async (query: string) => suggestionsSchema.parse(await get(`/api/suggest?${query}`)).suggestions;
    expect(await suggested("type=artist&q=portis")).toEqual(["Portishead"]);
    expect((await suggested("type=genre&q=JAZZ"))[0]).toBe("jazz");
    expect(await suggested("type=mood&q=spook")).toEqual(["eerie"]);
    expect(await suggested("type=era&q=80")).toContain("1980s");
    expect(await suggested("type=mood")).toHaveLength(8);
    expect((await new Client().send("GET", "/api/suggest?type=colour")).status).toBe(400);
  });

  it.each([
    ["track", "teardrop", "Teardrop by Massive Attack"],
    ["track", "Teardrop by", "Teardrop by Massive Attack"],
    ["track", "Teardrop by mass", "Teardrop by Massive Attack"],
    ["track", "Massive Attack - Tear", "Teardrop by Massive Attack"],
    ["track", "Teardrop – Massive Attack", "Teardrop by Massive Attack"],
    ["track", "massive att", expect.stringMatching(/ by Massive Attack$/)],
    ["track", "Stand by M", "Stand by Me by Ben E. King"],
    ["album", "rumou", "Rumours by Fleetwood Mac"],
    ["album", "Fleetwood Mac - Rum", "Rumours by Fleetwood Mac"],
    ["soundtrack", "interst", "Interstellar"],
    ["soundtrack", "zelda", expect.stringContaining("The Legend of Zelda")],
    ["track", "zzqx", undefined],
  ])("suggest a %s for “%s”", async (type, q, first) => {
    await startApp();
    expect((await get(`/api/suggest?${new URLSearchParams({ type, q })}`)).suggestions[0]).toEqual(first);
  });

  it.each(["track", "album", "soundtrack"])("find tracks for every %s that they first suggest", async (type) => {
    await startApp();
    const { recipes } = recipesSchema.parse(await get("/api/recipes"));
    const { id, variables } = recipes.find((recipe) => recipe.variables.map((one) => one.type).join() === type);
    const { suggestions } = await get(`/api/suggest?type=${type}`);
    expect(new Set(suggestions).size).toBe(8);
    const client = new Client();
    for (const value of suggestions) {
      const action = { type: "recipe", prompt: id, values: { [variables[0].name]: value } } as const;
      expect((await client.say(await client.create(), { action })).tracks, value).not.toEqual([]);
    }
  });
});

describe("the server's embeddings", () => {
  it("are named by health once the vectors are there", async () => {
    const gemini = await startFakeGemini(() => ({}));
    onTestFinished(gemini.close);
    const app = await startApp({
      EMBEDDINGS: "gemini",
      GOOGLE_GENERATIVE_AI_API_KEY: "key",
      GEMINI_BASE_URL: gemini.baseUrl,
    });
    await (await app.deps()).toolbox.embeddings.settled();
    expect(healthSchema.parse(await get("/api/health"))).toMatchObject({
      embeddings: "gemini-embedding-2",
      notices: [],
    });
  });

  it("are off for a command that would have to download them", () => {
    expect(withoutDownloads(offlineSettings({ EMBEDDINGS: "local" })).embeddings).toBe("off");
  });
});
