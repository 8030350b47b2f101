import { describe, expect, it } from "vitest";
import { z } from "zod";
import { emptyMemory, step } from "@/lib/memory/memory";
import { answered, reader, summarise } from "@/testing/reading";
import { BLANK_READING } from "@/testing/scripted-model";
import { type ModelReading, modelReadingSchema } from "./model-reading";

type ReadEntity = ModelReading["entities"][number];

function entity(role: ReadEntity["role"], type: ReadEntity["type"], text: string, value = text, artist?: string) {
  return { role, type, text, value, artist: artist ?? null };
}

async function reconcile(text: string, known: Partial<ModelReading>, memory = emptyMemory()) {
  const reading = modelReadingSchema.parse({ ...BLANK_READING, flow: "add", ...known });
  return reader.reconcile(text, memory, reading, await reader.read(text, memory));
}

describe("reconcile", () => {
  it("finds spans and canonical values", async () => {
    const { understanding } = await reconcile("like the BEATLES, 80s rap", {
      entities: [
        entity("like", "artist", "beatles"),
        entity("want", "era", "80s", "1980-1989"),
        entity("want", "genre", "rap", "Hip-Hop"),
      ],
    });
    expect(understanding).toMatchObject({
      by: "model",
      flow: "new",
      entities: [
        { text: "BEATLES", span: [9, 16], value: "The Beatles" },
        { years: { from: 1980, to: 1989 } },
        { value: "hip hop" },
      ],
    });
  });

  it("restores the terms, but no name, when the model read nothing", async () => {
    expect(summarise((await reconcile("sad gospel like Sade", {})).understanding)).toEqual([
      "want mood sad",
      "want genre gospel",
    ]);
    const entities = [entity("want", "genre", "gospel")];
    expect(summarise((await reconcile("sad gospel", { entities })).understanding)).toEqual(["want genre gospel"]);
  });

  it("restores plain limits that the model dropped or turned round", async () => {
    const { understanding, asRead } = await reconcile("five 90s rock songs, no country, no vocals, no swearing", {
      entities: [entity("want", "genre", "rock"), entity("want", "genre", "country")],
    });
    expect(summarise(asRead)).toEqual(["want genre rock", "want genre country"]);
    expect(summarise(understanding)).toEqual([
      "want era 1990s",
      "want genre rock",
      "avoid genre country",
      "want voice instrumental",
      "want quality clean",
    ]);
    expect(understanding.preferences.count).toBe(5);
  });

  it("strips what the message does not say", async () => {
    const { understanding, asRead } = await reconcile("something for my therapy session", {
      entities: [entity("want", "genre", "rap"), entity("want", "activity", "therapy")],
      adjustments: [{ text: "slower", axis: "energy", direction: "less", value: null }],
      count: 3,
    });
    expect(asRead.entities).toHaveLength(2);
    expect(summarise(understanding)).toEqual(["want activity therapy"]);
    expect(understanding.preferences).toMatchObject({ adjustments: [], count: null });
  });

  it("reads no limit out of a title that the model found", async () => {
    const { understanding } = await reconcile("that song no more 1994 blues", {
      entities: [entity("like", "track", "no more 1994 blues", "No More 1994 Blues", "Ilse Varga")],
    });
    expect(summarise(understanding)).toEqual(["like track No More 1994 Blues"]);
    expect(understanding.relations).toEqual([{ work: "No More 1994 Blues", artist: "Ilse Varga" }]);
  });

  it("resolves references by code, and by the model's position only where code cannot", async () => {
    const [, second, third] = answered.answers.flat();
    const pointed = async (text: string) =>
      (await reconcile(`more like ${text}`, { references: [{ text, stance: "similar", position: 3 }] }, answered))
        .understanding.references;
    expect(await pointed("the second one")).toMatchObject([{ trackIds: [second?.id] }]);
    expect(await pointed("the whistly thing")).toMatchObject([{ trackIds: [third?.id] }]);
  });

  it("asks when a reference has nothing to point at", async () => {
    const { understanding } = await reconcile("songs like this", {
      references: [{ text: "this", stance: "similar", position: 1 }],
    });
    expect(understanding.intent).toBe("clarify");
  });

  it("carries flags and adjustments over", async () => {
    const { understanding } = await reconcile("less rap, their early rarities", {
      flags: ["deep-cuts", "early-career"],
      adjustments: [{ text: "less rap", axis: "genre", direction: "less", value: "rap" }],
    });
    expect(understanding.preferences).toMatchObject({
      deepCuts: true,
      period: "early",
      adjustments: [{ value: "hip hop" }],
    });
  });

  it("falls back to the rules at low confidence", async () => {
    const { understanding, asRead } = await reconcile("sad jazz", { confidence: 0.2 });
    expect([understanding.by, asRead.by, understanding.entities.length]).toEqual(["rules", "model", 2]);
  });

  it("has a schema without the parts that Gemini ignores or refuses", () => {
    expect(JSON.stringify(z.toJSONSchema(modelReadingSchema))).not.toMatch(
      /prefixItems|minimum|maximum|pattern|\$ref|oneOf/,
    );
  });
});

describe("a model's credits", () => {
  const BOTH = "play Hurt by Johnny Cash and Hurt by Nine Inch Nails";
  const [cash, nails] = ["Johnny Cash", "Nine Inch Nails"].map((artist) => ({ work: "Hurt", artist }));
  const hurtBy = (artist: string) => entity("want", "track", "Hurt", "Hurt", artist);

  it("keep two songs of one title apart", async () => {
    const entities = [hurtBy("Johnny Cash"), hurtBy("Nine Inch Nails")];
    expect((await reconcile(BOTH, { entities })).understanding.relations).toEqual([cash, nails]);
  });

  it("get back the second of them when the model names the title once", async () => {
    const entities = [hurtBy("Johnny Cash"), entity("want", "artist", "Nine Inch Nails")];
    expect((await reconcile(BOTH, { entities })).understanding.relations).toEqual([cash, nails]);
  });

  it("stand against the rules' credit to another artist", async () => {
    const entities = [hurtBy("Nine Inch Nails"), entity("want", "artist", "Johnny Cash")];
    expect((await reconcile("the original of Hurt by Johnny Cash", { entities })).understanding.relations).toEqual([
      nails,
    ]);
  });
});

it("takes a model's pronoun for the artist that a question has just named", async () => {
  const memory = step(answered, { type: "discuss", artist: "Sade" });
  const references = [{ text: "they", position: 1, stance: "similar" as const }];
  const { understanding } = await reconcile("who are they similar to", { references }, memory);
  expect([summarise(understanding), understanding.references]).toEqual([["like artist Sade"], []]);
});
