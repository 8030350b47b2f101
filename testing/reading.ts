import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { emptyMemory, step } from "@/lib/memory/memory";
import { makeTrack } from "@/lib/music/track";
import { certain, type Phrase } from "@/lib/understanding/encoder/decode";
import type { Encoded } from "@/lib/understanding/encoder/encoder";
import { ACTS, ROLES } from "@/lib/understanding/encoder/labels";
import { createReader } from "@/lib/understanding/reader";
import { parseLine } from "@/training/format";
import { depsFor } from "./conversation";
import { vocabulary } from "./data";
import { starterCatalog } from "./starter-catalog";

export const { reader } = depsFor(starterCatalog);

/** A conversation in which three tracks have been shown. */
export const answered = step(emptyMemory(), {
  type: "turn",
  query: null,
  tracks: [
    makeTrack("Portishead", "Roads", { year: 1994 }),
    makeTrack("Can", "Vitamin C", { year: 1972 }),
    makeTrack("Air", "Talisman", { year: 1998 }),
  ].map((track) => ({ ...track, reason: "" })),
});

export function read(text: string, memory: Memory = emptyMemory()): Promise<Understanding> {
  return reader.read(text, memory);
}

/** Each entity as role, type and value: "avoid genre country". */
export function summarise({ entities }: Understanding): string[] {
  return entities.map(({ role, type, value }) => `${role} ${type} ${value}`);
}

/** A reader whose encoder says just what the line does, in the format of the training messages. */
export function readLabelled(
  line: string,
  memory: Memory = emptyMemory(),
  odds: Partial<Phrase> = {},
): Promise<Understanding> {
  const parsed = parseLine(line, vocabulary);
  if (typeof parsed === "string") throw new Error(parsed);
  let text = "";
  const phrases = parsed.parts.flatMap((part): Phrase[] => {
    const start = text.length;
    text += typeof part === "string" ? part : part.words;
    if (typeof part === "string") return [];
    const { kind, role, words = "", value = null } = part;
    const sure = { roles: certain(ROLES, role), valueOdds: 1, confidence: 1 };
    return [{ text: words, span: [start, text.length], kind, role, value, ...sure, ...(words === odds.text && odds) }];
  });
  const encoder = async (): Promise<Encoded> => ({
    acts: certain(ACTS, parsed.act === "open" ? "new" : parsed.act),
    phrases,
  });
  return createReader({ vocabulary, gazetteer: starterCatalog.gazetteer, encoder }).read(text, memory);
}
