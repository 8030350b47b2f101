import { describe, expect, it } from "vitest";
import { emptyMemory } from "@/lib/memory/memory";
import { phraseKey } from "@/lib/music/names";
import { mask } from "@/lib/toolbox/mask";
import { phrasingsOf } from "@/lib/toolbox/prompts";
import { depsFor } from "@/testing/conversation";
import { vocabulary } from "@/testing/data";
import { starterCatalog } from "@/testing/starter-catalog";
import { PARAPHRASES, WISHES } from "./cases";

const { reader, toolbox } = depsFor(starterCatalog);
const entitiesOf = async (text: string) => (await reader.read(text, emptyMemory())).entities;

describe("the toolbox's evaluation cases", () => {
  it("are numerous enough, and labelled with prompts and moods that exist", () => {
    expect(PARAPHRASES.length).toBeGreaterThanOrEqual(200);
    expect(WISHES.length).toBeGreaterThanOrEqual(100);
    expect(PARAPHRASES.filter(({ prompt }) => !toolbox.prompts.has(prompt))).toEqual([]);
    expect(WISHES.flatMap(({ moods }) => moods).filter((mood) => !vocabulary.find("mood", mood))).toEqual([]);
  });

  it("share no sentence with the prompts, even with the names masked", async () => {
    const taught = new Set([...toolbox.prompts.values()].flatMap(phrasingsOf).map(phraseKey));
    for (const { text } of PARAPHRASES)
      expect(taught, text).not.toContain(phraseKey(mask(text, await entitiesOf(text))));
  });

  it("have wishes that quote no description", () => {
    const scenes = vocabulary.terms.flatMap(({ about }) => about?.split(". ") ?? []).map(phraseKey);
    expect(WISHES.filter(({ text }) => scenes.some((scene) => phraseKey(text).includes(scene)))).toEqual([]);
  });
});
