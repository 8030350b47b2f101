import type { Memory } from "@/lib/contracts/memory";
import type { Adjustment, Entity, Span } from "@/lib/contracts/understanding";
import { latestAnswer } from "@/lib/memory/memory";
import { wantedTerms } from "@/lib/query/kinds";
import type { Knowledge } from "./knowledge";
import type { Mention } from "./mention";
import type { Pointer } from "./references/pointers";
import type { Survey } from "./survey";

/** `opposed` are the pointers at tracks to get away from, which must not become seeds. */
type Opposites = { moods: Entity[]; opposed: Pointer[] };

const NONE: Opposites = { moods: [], opposed: [] };
const CONFIDENCE = 0.7;

/** "The opposite of Slayer" turns their main mood round, and "now the opposite" that of what is playing. */
export function findOpposites(
  { text, line, mentions, pointers }: Survey,
  cast: { entities: readonly Entity[]; adjustments: readonly Adjustment[] },
  memory: Memory,
  knowledge: Knowledge,
): Opposites {
  const [hit] = line.find(knowledge.cues.roles.message.opposite);
  if (!hit) return NONE;

  const isNext = ({ span }: { span: Span }): boolean => span[0] === line.units[hit.to]?.span[0];
  const [named, opposed] = [mentions.find(isNext), pointers.filter(isNext)];
  // "Too sad, I want the opposite" says which mood to turn round. Any other mood beside it says all that is wanted.
  const excess = [
    ...cast.adjustments.flatMap(({ axis, value }) => (axis === "mood" && value ? value : [])),
    ...cast.entities.flatMap(({ type, role, value }) => (type === "mood" && role === "avoid" ? value : [])),
  ];
  const namesMood = mentions.some(({ type }) => type === "mood");
  const own = named ? moodsOf(named, knowledge) : namesMood ? excess : moodsPlaying(opposed, memory);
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
  return [...wantedTerms(memory.query, "mood"), ...latestAnswer(memory).flatMap(({ moods }) => moods)];
}
