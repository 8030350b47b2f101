import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import type { EntityType } from "@/lib/contracts/wish";
import { emptyMemory } from "@/lib/memory/memory";
import { fold, nameKey } from "@/lib/music/names";
import type { Dialog, Labelled } from "./public-sets";
import { type Row, Tally } from "./scores";

export type Understand = (text: string, memory: Memory) => Promise<Understanding>;

const NAME_TYPES = { artist: ["artist"], work: ["track", "album"] };
const NAME_TARGETS = {
  "as typed": { artist: "≥ 0.88", work: "≥ 0.80" },
  "lower-cased": { artist: "≥ 0.78", work: "≥ 0.65" },
};
const DESCRIPTORS = new Set(["genre", "mood", "era", "activity"]);
const ATTRIBUTE_TYPES: Record<string, EntityType> = {
  artist: "artist",
  similar_artist: "artist",
  track: "track",
  similar_track: "track",
  genre: "genre",
  mood: "mood",
  theme: "activity",
  year: "era",
};

export async function scoreNames(
  requests: readonly Labelled[],
  casing: keyof typeof NAME_TARGETS,
  understand: Understand,
): Promise<Row[]> {
  const tallies = { artist: new Tally(), work: new Tally() };
  const kinds = ["artist", "work"] as const;
  // The labels keep possessives, so a final s does not count.
  const keysOf = (names: readonly { text: string }[]): string[] => [
    ...new Set(names.map(({ text }) => nameKey(text).replace(/s+$/, ""))),
  ];
  for (const { text, entities: labels } of requests) {
    const { entities } = await understand(casing === "as typed" ? text : text.toLowerCase(), emptyMemory());
    for (const kind of kinds) {
      const found = entities.filter(({ type }) => NAME_TYPES[kind].includes(type));
      tallies[kind].add(keysOf(found), keysOf(labels.filter(({ type }) => type === kind)), Object.is);
    }
  }
  return kinds.map((kind) => ({
    measure: `Names, ${kind} F1, ${casing}`,
    value: tallies[kind].f1,
    target: NAME_TARGETS[casing][kind],
    n: requests.length,
  }));
}

export async function scoreDescriptors(requests: readonly Labelled[], understand: Understand): Promise<Row[]> {
  const tally = new Tally();
  const isScored = ({ type }: { type: string }): boolean => DESCRIPTORS.has(type);
  const wordsOf = (text: string): string[] =>
    fold(text)
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}&]+/gu) ?? [];
  for (const { text, entities: labels } of requests) {
    const { entities } = await understand(text, emptyMemory());
    tally.add(
      entities.filter(isScored),
      labels.filter(isScored),
      (found, label) =>
        found.type === label.type && wordsOf(found.text).some((word) => wordsOf(label.text).includes(word)),
    );
  }
  return [{ measure: "Descriptors, F1", value: tally.f1, target: "≥ 0.76", n: requests.length }];
}

export async function scoreCompleteness(turns: Dialog["turns"], understand: Understand): Promise<Row[]> {
  const tally = new Tally();
  const scored = new Set(Object.values(ATTRIBUTE_TYPES));
  for (const { text, attributes } of turns) {
    const { entities } = await understand(text, emptyMemory());
    const found = new Set(entities.map(({ type }) => type).filter((type) => scored.has(type)));
    tally.add([...found], [...new Set(attributes.flatMap((attribute) => ATTRIBUTE_TYPES[attribute] ?? []))], Object.is);
  }
  return [
    { measure: "Completeness on dialogs", value: tally.recall, target: "≥ 0.90", n: turns.length },
    { measure: "Completeness on dialogs, its precision", value: tally.precision, target: "≥ 0.78", n: turns.length },
  ];
}
