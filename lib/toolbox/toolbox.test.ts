import { describe, expect, it, type TestContext } from "vitest";
import type { Turn } from "@/lib/contracts/turn";
import { Conversation, depsFor } from "@/testing/conversation";
import { DATA_FOLDER, vocabulary } from "@/testing/data";
import { realEmbedder } from "@/testing/embeddings";
import { starterCatalog } from "@/testing/starter-catalog";
import { recipesOf } from "./recipes";
import { createToolbox } from "./toolbox";

const deps = depsFor(starterCatalog);
const talk = () => new Conversation(deps);
const promptsOf = ({ plan }: Turn) => plan.steps.map(({ prompt }) => prompt);
const wishesOf = ({ query }: Turn) => query?.criteria.map(({ value }) => value) ?? [];
const BLANKS = ["any recommendations?", "sdkjfh qwoieu", "music for grzblt"];

async function talkByMeaning(context: Pick<TestContext, "skip">) {
  const toolbox = createToolbox({ vocabulary, dataFolder: DATA_FOLDER, embedder: await realEmbedder(context) });
  await toolbox.embeddings.settled();
  return () => new Conversation({ ...deps, toolbox });
}

describe("the toolbox", () => {
  it("has a prompt for every tool, a tool for every prompt and a variable for every blank", () => {
    const prompts = [...deps.toolbox.prompts.values()];
    expect(new Set(prompts.map(({ tool }) => tool))).toEqual(new Set(deps.toolbox.tools.keys()));
    for (const { template, variables } of prompts)
      expect(new Set(template.match(/(?<=\{)\w+/g))).toEqual(new Set(Object.keys(variables)));
  });

  it("gives both advocates a step, and repeats no search", async () => {
    const { plan } = await talk().say("songs like Teardrop by Massive Attack");
    expect(new Set(plan.steps.map(({ agent }) => agent)).size).toBe(2);
    expect(plan.steps.map(({ tool }) => tool).sort()).toEqual(["by-sound", "similar-artists", "similar-tracks"]);
  });

  it("is not swayed by a name", async () => {
    const relevances = async (name: string) =>
      (await talk().say(`bands like ${name}`)).plan.steps.map(({ relevance }) => relevance);
    expect(await relevances("The Smiths")).toEqual(await relevances("Deep Purple"));
  });

  const values: Record<string, string> = {
    artist: "Radiohead",
    track: "Teardrop by Massive Attack",
    genre: "jazz",
    mood: "dark",
    activity: "running",
    era: "1990s",
    place: "Japan",
    language: "French",
    theme: "love",
  };
  const fillable = recipesOf(deps.toolbox).filter(({ variables }) => variables.every(({ type }) => type in values));
  it.for(fillable)("runs the recipe $id as the first step", async ({ id, variables }) => {
    const others: Record<string, string> = { second: "Björk", other: "funk" };
    const filled = Object.fromEntries(variables.map(({ name, type }) => [name, others[name] ?? values[type] ?? ""]));
    const turn = await talk().press({ type: "recipe", prompt: id, values: filled });
    expect(turn.plan.steps[0]).toMatchObject({ prompt: id, relevance: 1 });
  });

  it("matches a wish to the vocabulary's descriptions by their words", async () => {
    expect(wishesOf(await talk().say("music for slamming doors"))).toContain("angry");
    for (const text of BLANKS) expect((await talk().say(text)).tracks).toEqual([]);
  });

  it("reads nothing into what a wish rules out, or into the words around a named thing", async () => {
    const { chips } = await talk().say("music, but not for slamming doors");
    expect(chips.map(({ id }) => id)).toEqual([expect.stringMatching(/^avoid:/)]);
    expect(wishesOf(await talk().say("tunes featuring a banjo"))).toHaveLength(1);
  });
});

describe("the toolbox with the embedding model", () => {
  it("knows a prompt in other words, and leaves a plain request alone", async ({ skip }) => {
    const talk = await talkByMeaning({ skip });
    expect(promptsOf(await talk().say("somewhere halfway between Sade and Portishead"))[0]).toBe("between-artists");
    expect(promptsOf(await talk().say("put on Sade and Portishead"))[0]).toBe("best-of");
  });

  it("finds moods for a scene, and asks when there is none", async ({ skip }) => {
    const talk = await talkByMeaning({ skip });
    const turn = await talk().say("music for a derelict mansion with creaking floorboards");
    expect(turn.tracks).toHaveLength(3);
    expect(wishesOf(turn)).toContain("eerie");
    for (const text of BLANKS) expect((await talk().say(text)).tracks).toEqual([]);
  });
});
