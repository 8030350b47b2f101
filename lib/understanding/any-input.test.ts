import fc from "fast-check";
import { expect, it } from "vitest";
import { type Understanding, understandingSchema } from "@/lib/contracts/understanding";
import { entityTypeSchema, roleSchema } from "@/lib/contracts/wish";
import { emptyMemory } from "@/lib/memory/memory";
import { answered, read, reader } from "@/testing/reading";
import { BLANK_READING } from "@/testing/scripted-model";

const PIECES = [
  ..."like no by for less this more five constructor Low Roads HIM 311 jazzier 90s 1991-94".split(" "),
  ...["bands like", "the second one", "'s", "!!!", '"', ",", "-", "\n", "İ", "ﬁ", "½", "http://a.b/c"],
];
const piece = fc.constantFrom(...PIECES);
const texts = fc.oneof(
  fc.string({ unit: "binary", maxLength: 60 }),
  fc.array(fc.tuple(piece, fc.constantFrom(" ", " ", "")), { maxLength: 20 }).map((parts) => parts.flat().join("")),
);
const memories = fc.constantFrom(emptyMemory(), answered);

function expectSound(text: string, understanding: Understanding) {
  const { entities, references, facets } = understandingSchema.parse(understanding);
  for (const part of [...entities, ...references, ...facets]) expect(text.slice(...part.span)).toBe(part.text);
  for (const { years } of entities) if (years) expect(years.from).toBeLessThanOrEqual(years.to);
}

it("reads any text as a valid Understanding whose spans match it", async () => {
  const property = fc.asyncProperty(texts, memories, async (text, memory) =>
    expectSound(text, await read(text, memory)),
  );
  await fc.assert(property, { seed: 4, numRuns: 400 });
});

it("does so whatever a model says of the text", async () => {
  const words = fc.oneof(piece, fc.string());
  const entity = fc.record({
    text: words,
    type: fc.constantFrom(...entityTypeSchema.options),
    value: words,
    role: fc.constantFrom(...roleSchema.options),
    artist: fc.option(words),
  });
  const number = fc.double({ min: -50, max: 50, noNaN: true });
  const reference = fc.record({ text: words, stance: fc.constant("similar" as const), position: fc.option(number) });
  const readings = fc.record({
    entities: fc.array(entity),
    references: fc.array(reference, { maxLength: 3 }),
    count: fc.option(number),
    confidence: fc.oneof(number, fc.constant(0.9)),
  });
  const property = fc.asyncProperty(texts, memories, readings, async (text, memory, reading) => {
    const { understanding } = reader.reconcile(
      text,
      memory,
      { ...BLANK_READING, ...reading },
      await read(text, memory),
    );
    expectSound(text, understanding);
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
});

// Work that grew with the square of the length would take minutes here, and run into the test's time-out.
it.each(["a", "1", "é", "http://a.", "!", "\n"])("reads one word of 300 kB of %j", async (part) => {
  const text = part.repeat(300_000 / part.length);
  expectSound(text, await read(text));
});
