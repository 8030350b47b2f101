import { describe, expect, it } from "vitest";
import { emptyProfile } from "@/lib/memory/profile";
import { SourceError } from "@/lib/sources/source";
import { Conversation, depsFor } from "@/testing/conversation";
import { act, smallCatalog } from "@/testing/small-catalog";
import { runTool } from "./workflow";

const SOUND = "a huge, unruly baritone";
const songsOf = (name) => Array.from({ length: 6 }, (_, n) => `${name} ${n} | 197${n} | ${name} | 4 | groovy | love`);
const brazilian = (name) => act(name, songsOf(name), { genres: ["funk"], country: "BR", sound: SOUND });
const KIN = ["Tim Maia", "Azymuth", "Marcos Valle"];
const deps = depsFor(
  await smallCatalog([
    act("Stevie Wonder", ["Superstition | 1972"], { genres: ["soul", "funk"], fame: 5, kin: KIN }),
    ...KIN.map(brazilian),
    act("Nine Inch Nails", ["Hurt | 1994 | | 1 | sad"], { fame: 5 }),
    act("Johnny Cash", ["Hurt | 2002 | | 1 | sad"], { fame: 5 }),
    act("Joan Baez", ["Diamonds and Rust | 1975 | | 2 | sad"], { genres: ["singer-songwriter"] }),
  ]),
);

async function lastTurn(...messages) {
  const conversation = new Conversation(deps);
  for (const message of messages) await conversation.say(message);
  return conversation.results.at(-1).turn;
}
const reasonsOf = ({ tracks }) => tracks.map(({ reason }) => reason).join(" ");

describe("replies", () => {
  it.each([
    [["funk from Brazil from the 70s"], "Three funk tracks from Brazil in the 1970s."],
    [["funk before 1980"], "Three funk tracks from 1979 or earlier."],
    [["funk", "more"], "Three more funk tracks."],
    [["funk, no Johnny Cash and nothing sad"], "Three funk tracks. No Johnny Cash and nothing sad."],
    [["play Superstition"], "“Superstition” by Stevie Wonder, then two tracks in the same vein."],
    [
      ["like Stevie Wonder", "funkier", "only the 70s ones", "for cooking"],
      "Three tracks for cooking. Still in the vein of Stevie Wonder, from the 1970s, with a touch of funk.",
    ],
  ])("sums up %j", async (messages, reply) => {
    expect((await lastTurn(...messages)).reply).toBe(reply);
  });

  it("does not call tracks calmer when they are not", async () => {
    expect((await lastTurn("songs by Tim Maia", "slower")).reply).toBe(
      "Three tracks by Tim Maia. That is as near as I could get.",
    );
  });

  it("says when an artist is used up, and offers a way on", async () => {
    expect(await lastTurn("songs by Tim Maia", "more", "more")).toMatchObject({
      reply: "I found no more tracks by Tim Maia.",
      notes: ["Nothing fits: you have had all that I could find by Tim Maia."],
      choices: expect.arrayContaining([expect.objectContaining({ label: "Artists like Tim Maia" })]),
    });
  });

  it("names the limit too when a requirement runs out", async () => {
    expect((await lastTurn("sad songs from the 90s")).notes[0]).toMatch(/keep to “sad” and “1990s”/);
  });

  it("keeps a tinge apart from the genre", async () => {
    expect((await lastTurn("rock but sadder")).reply).toMatch(/rock tracks? on the sad side\./);
  });

  it("says where an artist is from", async () => {
    expect((await lastTurn("where is Tim Maia from?")).reply).toContain("Tim Maia came out of Brazil");
  });
});

describe("two songs of one title", () => {
  it("plays both", async () => {
    const turn = await lastTurn("play Hurt by Nine Inch Nails and Hurt by Johnny Cash");
    expect(turn.tracks.slice(0, 2).map(({ artist }) => artist)).toEqual(["Nine Inch Nails", "Johnny Cash"]);
    expect(reasonsOf(turn)).not.toContain("side of “Hurt”");
  });

  it("seeds from one and rules out the other", async () => {
    const { chips } = await lastTurn("like Hurt by Nine Inch Nails but not Hurt by Johnny Cash");
    expect(chips.map(({ label }) => label)).toEqual(["like “Hurt” by Nine Inch Nails", "no “Hurt” by Johnny Cash"]);
  });
});

describe("reasons", () => {
  it("do not introduce an artist twice running", async () => {
    expect(reasonsOf(await lastTurn("songs by Tim Maia"))).toContain(SOUND);
    const again = await lastTurn("songs by Tim Maia", "more");
    expect(reasonsOf(again)).not.toContain(SOUND);
    expect(again.tracks[0].reason).toMatch(/^From the self-titled album \(197\d\): groovy funk, a song about love\.$/);
  });

  it("do not say that a funk track brings in funk", async () => {
    expect(reasonsOf(await lastTurn("like Stevie Wonder", "funkier"))).not.toContain("brings in the funk");
  });

  it("give a noun to a genre that needs one", async () => {
    expect(reasonsOf(await lastTurn("songs by Joan Baez"))).toContain("Sad singer-songwriter music from 1975");
  });
});

describe("a name that is missing while a source is offline", () => {
  const offline = () => Promise.reject(new SourceError("deezer", "offline", "No network."));
  const cutOff = { ...deps, sources: [...deps.sources, { name: "deezer", reach: 2, findArtist: offline }] };
  const HEDGED = "I could not find The Velvet Teaspoons, though not every source could be asked.";

  it("is not called unknown in answer to a question", async () => {
    expect((await new Conversation(cutOff).say("what genre is The Velvet Teaspoons?")).reply).toBe(HEDGED);
  });

  it("is not called unknown by a tool that runs alone", async () => {
    const result = await runTool(cutOff, {
      tool: deps.toolbox.tools.get("similar-artists"),
      input: { likeArtists: ["The Velvet Teaspoons"] },
      count: 3,
      profile: emptyProfile(),
      seed: "seed",
      signal: new AbortController().signal,
      report: expect.unreachable,
    });
    expect(result).toEqual({ tracks: [], notes: [expect.stringContaining(HEDGED)] });
  });
});

describe("reasons for an occasion", async () => {
  const quiet = (name, moods, more) =>
    act(name, [`${name} song | 1990 | | 1 | ${moods}`], { genres: ["dream pop"], ...more });
  const calmDeps = depsFor(
    await smallCatalog([
      ...["Aa", "Bb", "Cc"].map((name) => quiet(name, "dreamy, calm", { voice: "none" })),
      quiet("Dd", "funny, tender"),
    ]),
  );
  const reasons = async (text, count) => reasonsOf(await new Conversation(calmDeps).say(text, count));

  it("tell rest from work", async () => {
    expect(await reasons("dream pop for sleeping")).toMatch(/wordless enough for sleep\..*no voice to disturb sleep\./);
    expect(await reasons("dream pop for studying")).toContain("no words to distract you from studying");
  });

  it("suit a solemn one, and claim nothing for a track that jars", async () => {
    expect(await reasons("dream pop for a funeral")).toContain("has the calm for a funeral");
    expect(await reasons("songs by Dd for a funeral", 1)).not.toContain("funeral");
  });

  it("leave out a mood that the genre names", async () => {
    expect(await reasons("dream pop by Aa", 1)).toMatch(/calm dream pop/i);
    expect(await reasons("dreamy dream pop")).not.toMatch(/dreamy/i);
  });
});
