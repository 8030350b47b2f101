import type { Entity, Reference } from "@/lib/contracts/understanding";
import { latestAnswer } from "@/lib/memory/memory";
import { wantedTerms } from "@/lib/query/kinds";
import type { Phrase } from "./encoder/decode";
import type { Named } from "./entities";
import type { Knowledge } from "./knowledge";
import { pointedAt } from "./references/meanings";
import { isRuledOut } from "./roles";

export function asksForOpposite({ kind, value }: Phrase): boolean {
  return kind === "shift" && value === "opposite";
}

/** "The opposite of Slayer" turns their main mood round, and "now the opposite" that of what is playing. */
export function oppositeMood(shift: Phrase, named: Named[], references: Reference[], knowledge: Knowledge): Entity[] {
  const { memory, vocabulary } = knowledge;
  // A mood that is wanted beside it says all there is to say.
  if (named.some(({ entity }) => entity.type === "mood" && entity.role !== "avoid")) return [];
  const moods = [
    ...named.flatMap(({ phrase, entity }) => (isRuledOut(phrase) ? moodsOf(entity, knowledge) : [])),
    ...pointedAt(
      references.filter(({ plural }) => !plural),
      memory,
    ).flatMap((track) => track.moods),
    ...wantedTerms(memory.query, "mood"),
    ...latestAnswer(memory).flatMap((track) => track.moods),
  ];
  const [value] = moods.flatMap((mood) => vocabulary.find("mood", mood)?.opposite ?? []);
  return value
    ? [{ type: "mood", value, role: "want", text: shift.text, span: shift.span, confidence: shift.confidence }]
    : [];
}

function moodsOf({ type, value }: Entity, { gazetteer, vocabulary }: Knowledge): string[] {
  if (type === "artist") return gazetteer.moodsOf(value);
  return type === "mood" ? [value] : type === "genre" ? (vocabulary.find(type, value)?.moods ?? []) : [];
}
