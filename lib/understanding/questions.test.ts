import { expect, it } from "vitest";
import { makeUnderstanding } from "@/lib/contracts/understanding";
import { emptyMemory } from "@/lib/memory/memory";
import { starterCatalog } from "@/testing/starter-catalog";
import { withQuestion } from "./questions";

function ask(popularities: Record<string, number>) {
  const works = Object.entries(popularities).map(([artist, popularity]) => ({
    type: "track" as const,
    title: "Hurt",
    artist,
    popularity,
  }));
  const entities = [
    {
      type: "track" as const,
      text: "hurt",
      span: [5, 9] as [number, number],
      value: "Hurt",
      role: "like" as const,
      confidence: 1,
    },
  ];
  const gazetteer = { ...starterCatalog.gazetteer, works: () => works };
  return withQuestion(makeUnderstanding({ intent: "recommend", entities }), emptyMemory(), gazetteer);
}

it("asks whose song is meant when its artists are equally well known", () => {
  expect(ask({ "Johnny Cash": 0.8, "Nine Inch Nails": 0.78 }).question?.choices).toMatchObject([
    { action: { wishes: [{ value: "Hurt", artist: "Johnny Cash" }] } },
    { action: { wishes: [{ value: "Hurt", artist: "Nine Inch Nails" }] } },
  ]);
});

it("takes the better known without asking", () => {
  expect(ask({ "Johnny Cash": 0.8, "A Cover Band": 0.3 }).intent).toBe("recommend");
});
