import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { type Understanding, understandingSchema } from "@/lib/contracts/understanding";
import { entityTypeSchema, roleSchema } from "@/lib/contracts/wish";
import { emptyMemory } from "@/lib/memory/memory";
import { answered, read, reader } from "@/testing/reading";
import { BLANK_READING } from "@/testing/scripted-model";
import { starterCatalog } from "@/testing/starter-catalog";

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
  for (const { type, years } of entities) if (type === "era") expect(years?.from).toBeLessThanOrEqual(years?.to ?? 0);
}

it("reads any text as a valid Understanding whose spans match it", () => {
  const property = fc.property(texts, memories, (text, memory) => expectSound(text, read(text, memory)));
  fc.assert(property, { seed: 4, numRuns: 600 });
});

it("does so whatever a model says of the text", () => {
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
  const property = fc.property(texts, memories, readings, (text, memory, reading) => {
    const { understanding } = reader.reconcile(text, memory, { ...BLANK_READING, ...reading }, read(text, memory));
    expectSound(text, understanding);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

it("looks up as many names for each further repetition of a phrase", () => {
  const lookUp = vi.spyOn(starterCatalog.gazetteer, "artist");
  const property = fc.property(fc.array(piece, { minLength: 4, maxLength: 8 }), (pieces) => {
    const [short = 0, middle = 0, long = 0] = [5, 10, 15].map((times) => {
      lookUp.mockClear();
      read(`Low ${pieces.join(" ")} `.repeat(times));
      return lookUp.mock.calls.length;
    });
    expect(middle).toBeGreaterThan(short);
    expect(long - middle).toBe(middle - short);
  });
  fc.assert(property, { seed: 4, numRuns: 15 });
  lookUp.mockRestore();
});

// Work that grew with the square of the length would take minutes here, and run into the test's time-out.
it.each(["a", "1", "é", "http://a."])("reads one word of 300 kB of %j", (part) => {
  const text = part.repeat(300_000 / part.length);
  expectSound(text, read(text));
});
