import type { Memory } from "@/lib/contracts/memory";
import type { Entity, Span } from "@/lib/contracts/understanding";
import { wished } from "@/lib/memory/brief";
import { latestAnswer } from "@/lib/memory/memory";
import type { Knowledge } from "./knowledge";
import type { Mention } from "./mention";
import type { Pointer } from "./references/pointers";
import type { Survey } from "./survey";

/** `opposed` are the pointers at tracks to get away from, which must not become seeds. */
type Opposites = { moods: Entity[]; opposed: Pointer[] };

const NONE: Opposites = { moods: [], opposed: [] };
const CONFIDENCE = 0.7;

/** "The opposite of Slayer" asks for the mood furthest from theirs, and "now the opposite" from what is playing. */
export function findOpposites(
  { text, line, mentions, pointers }: Survey,
  memory: Memory,
  knowledge: Knowledge,
): Opposites {
  const [hit] = line.find(knowledge.cues.roles.message.opposite);
  if (!hit) return NONE;

  const isNext = ({ span }: { span: Span }): boolean => span[0] === line.units[hit.to]?.span[0];
  const [named, opposed] = [mentions.find(isNext), pointers.filter(isNext)];
  const own = named ? moodsOf(named, knowledge) : moodsPlaying(opposed, memory);
  const [value] = own.flatMap((mood) => knowledge.vocabulary.find("mood", mood)?.opposite ?? []);
  if (!value) return NONE;
  const { span } = hit;
  return {
    moods: [{ type: "mood", value, role: "want", text: text.slice(...span), span, confidence: CONFIDENCE }],
    opposed,
  };
}

function moodsOf({ type, value }: Mention, { gazetteer, vocabulary }: Knowledge): string[] {
  if (type === "artist") return gazetteer.moodsOf(value);
  return type === "mood" ? [value] : type === "genre" ? (vocabulary.find(type, value)?.moods ?? []) : [];
}

function moodsPlaying([pointer]: Pointer[], memory: Memory): string[] {
  if (pointer && !pointer.vague) return pointer.tracks.flatMap(({ moods }) => moods);
  return [...wished(memory.topic, "mood"), ...latestAnswer(memory).flatMap(({ moods }) => moods)];
}
