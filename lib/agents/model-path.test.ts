import { describe, expect, it, onTestFinished } from "vitest";
import { createModel } from "@/lib/llm/create-model";
import { add, criterionOf } from "@/lib/query/criterion";
import { Conversation, depsFor } from "@/testing/conversation";
import { startFakeGemini } from "@/testing/fakes/gemini";
import { FAULTS } from "@/testing/fakes/model";
import { startFakeOpenAi } from "@/testing/fakes/openai";
import { numberOf, scriptedModel } from "@/testing/scripted-model";
import { act, imported, smallCatalog } from "@/testing/small-catalog";
import { understand } from "./trial";

const funk = (name, title, fields = {}) =>
  act(name, [`${title} | 1975 | | 4 | groovy`], { genres: ["funk"], ...fields });
const deps = depsFor(
  await smallCatalog([
    funk("Parliament", "Flash Light"),
    funk("The Meters", "Cissy Strut"),
    funk("Slave", "Slide"),
    funk("Cymande", "Bra"),
    funk("Prince", "Kiss", { fame: 5 }),
    act("Slowdive", ["Dagger | 1993 | | 1 | sad"], { genres: ["shoegaze"] }),
  ]),
);
const FUNK = { entities: [{ text: "funk", type: "genre", value: "funk", role: "want", artist: null }] };
const FAKES = { gemini: startFakeGemini, "openai-compatible": startFakeOpenAi };

async function talk(reply, provider = "gemini") {
  const fake = await FAKES[provider](reply);
  onTestFinished(() => fake.close());
  const model = createModel({
    provider,
    model: "test-model",
    apiKey: "key",
    baseUrl: fake.baseUrl,
    callsPerMinute: null,
  });
  return { fake, model, conversation: new Conversation({ ...deps, model }) };
}
const titles = (turn) => turn.tracks.map(({ title }) => title);
const nominateAll = () => ({
  nominations: [1, 2, 3, 4].map((number) => ({ number, argument: "Funky." })),
  objections: [],
});

describe("with a model", () => {
  it.each(Object.keys(FAKES))("runs all four agents in four calls on %s", async (provider) => {
    const judge = (call) => ({
      rulings: [],
      picks: [{ number: numberOf("Bra", call), reason: "Deep groove.", opinion: "The bass is huge." }],
    });
    const { conversation, fake } = await talk(scriptedModel({ reading: FUNK, advocate: nominateAll, judge }), provider);
    const turn = await conversation.say("funk");
    expect(fake.calls).toHaveLength(4);
    expect(turn).toMatchObject({
      understanding: { by: "model" },
      ranOn: { model: "test-model" },
      usage: { modelCalls: 4 },
    });
    expect(turn.tracks).toHaveLength(3);
    expect(turn.tracks[0]).toMatchObject({
      title: "Bra",
      reason: "Deep groove. (The model's opinion: The bass is huge.)",
    });
  });

  it("rejects numbers outside the pool and figures that nobody gave", async () => {
    const picks = [
      { number: 99, reason: "Invented.", opinion: null },
      { number: 1, reason: "A 98% match from 1968.", opinion: null },
    ];
    const { conversation } = await talk(scriptedModel({ reading: FUNK, judge: () => ({ rulings: [], picks }) }));
    const turn = await conversation.say("funk");
    expect(turn.tracks).toHaveLength(3);
    expect(turn.tracks.map(({ reason }) => reason).join()).not.toMatch(/Invented|98%|1968/);
  });

  it("does not take digits inside another number for a given year", async () => {
    const catalog = await smallCatalog(
      [],
      [imported("Slave", "Slide", { trackGenres: ["funk"], durationMs: 219_680 })],
    );
    const picks = [{ number: 1, reason: "A hit in 1968.", opinion: null }];
    const { model } = await talk(scriptedModel({ reading: FUNK, judge: () => ({ rulings: [], picks }) }));
    const { tracks } = await new Conversation(depsFor(catalog, { model })).say("funk");
    expect(tracks).toMatchObject([{ reason: expect.not.stringContaining("1968") }]);
  });

  it("restores a dropped avoid, and keeps forbidden and invented leads out", async () => {
    const leads = [
      { artist: "Prince", title: "Kiss" },
      { artist: "Nobody Real", title: "Nothing" },
    ];
    const { conversation, fake } = await talk(scriptedModel({ reading: FUNK, strategy: { leads } }));
    const turn = await conversation.say("funk, but no Prince", 5);
    expect(titles(turn).sort()).toEqual(["Bra", "Cissy Strut", "Flash Light", "Slide"]);
    expect(
      fake.calls
        .slice(1)
        .map(({ prompt }) => prompt)
        .join(),
    ).not.toMatch(/Kiss|Nobody Real/);
  });

  it("answers a wish that names nothing from the planner's genres, and can go on from it", async () => {
    const { conversation } = await talk(scriptedModel({ strategy: { genres: ["shoegaze"], moods: ["sad"] } }));
    const turn = await conversation.say("music for watching the tide take a sandcastle", 1);
    expect(titles(turn)).toEqual(["Dagger"]);
    expect(turn.chips.map(({ label }) => label)).toContain("shoegaze");
  });

  it("offers nothing at random for an artist whom only the model's lead names", async () => {
    const entities = [
      { text: "Velvet Teaspoons", type: "artist", value: "Velvet Teaspoons", role: "want", artist: null },
    ];
    const { conversation } = await talk(
      scriptedModel({ reading: { entities }, strategy: { leads: [{ artist: "Velvet Teaspoons", title: null }] } }),
    );
    expect(await conversation.say("songs by Velvet Teaspoons")).toMatchObject({
      tracks: [],
      reply: expect.stringContaining("could not find"),
    });
  });

  it("lets the judge strike the track that it would have picked", async () => {
    const verdictOn = async (upheld) => {
      const advocate = (call) => {
        const isDiscovery = call.system.includes("You are Discovery");
        const nominees = isDiscovery ? ["Slide", "Bra"] : ["Flash Light", "Cissy Strut"];
        return {
          nominations: nominees.map((title) => ({ number: numberOf(title, call), argument: "Funky." })),
          objections: isDiscovery
            ? [{ number: numberOf("Flash Light", call), objection: "Too obvious.", serious: true }]
            : [],
        };
      };
      const judge = (call) => ({
        rulings: [{ number: numberOf("Flash Light", call), upheld, because: "So ruled." }],
        picks: [{ number: numberOf("Flash Light", call), reason: "A classic.", opinion: null }],
      });
      return (await talk(scriptedModel({ reading: FUNK, advocate, judge }))).conversation.say("funk");
    };
    expect(titles(await verdictOn(false))).toContain("Flash Light");
    expect(titles(await verdictOn(true)).sort()).toEqual(["Bra", "Cissy Strut", "Slide"]);
  });

  it.each([
    ["minuteQuota", /minute|quota|limit/i],
    ["retired", /model/i],
    ["noParts", /answer/i],
    ["cutOff", /answer/i],
  ])("answers by rules after %s, with a note that names the cause", async (fault, cause) => {
    const { conversation } = await talk(() => FAULTS[fault]);
    const turn = await conversation.say("funk");
    expect(turn.tracks).toHaveLength(3);
    expect(turn).toMatchObject({
      understanding: { by: "rules" },
      ranOn: { model: null },
      notes: [expect.stringMatching(cause)],
    });
  });

  it("keeps the prompt from growing, and the listener's blocks out of it", async () => {
    const { conversation, fake } = await talk(scriptedModel({ reading: FUNK }));
    conversation.apply({ type: "block", ban: criterionOf(add("artist", "not", "Secret Shame")) });
    for (let turn = 0; turn < 30; turn++) await conversation.say("funk", 1);
    const sizes = fake.calls.filter(({ prompt }) => prompt.startsWith("Year")).map(({ prompt }) => prompt.length);
    expect(sizes.at(-1)).toBeLessThan(sizes[1] + 20);
    expect(JSON.stringify(fake.calls)).not.toContain("Secret Shame");
  });

  it("understands a text without a turn", async () => {
    const { model } = await talk(scriptedModel({ reading: FUNK }));
    expect(await understand({ ...deps, model }, "funk", new AbortController().signal)).toMatchObject({
      by: "model",
      entities: [{ value: "funk" }],
    });
  });
});
