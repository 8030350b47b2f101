import { isSameLabel, type Label } from "@/lib/contracts/admin";
import type { Entity } from "@/lib/contracts/understanding";
import { isTermKind, type Vocabulary } from "@/lib/music/vocabulary";
import type { Phrase } from "./encoder/decode";
import type { Encoded } from "./encoder/encoder";
import { OTHER, type PhraseRole } from "./encoder/labels";
import { actOf } from "./intent";
import type { Knowledge } from "./knowledge";
import { inTextOrder, overlap } from "./tokens";

type Mark = Pick<Phrase, "span" | "kind" | "role" | "value">;

const ROLES: Record<Label["role"], PhraseRole> = { want: "want", like: "like", blend: "more", avoid: "avoid" };

/**
 * A corrected message as a line of training/messages. A correction holds only entities, so the act and all other
 * phrases are the encoder's, as are the entities that it had right (`read`).
 */
export function trainingLine(
  labels: Label[],
  encoded: Encoded,
  read: Entity[],
  { text, vocabulary }: Knowledge,
): string {
  const agrees = (entity: Entity, label: Label): boolean =>
    isSameLabel(entity, label) && overlap(entity.span, label.span);
  const wrong = read.filter((entity) => !labels.some((label) => agrees(entity, label)));
  const missed = labels.filter((label) => !read.some((entity) => agrees(entity, label)));
  const kept = encoded.phrases.filter(({ span }) => ![...wrong, ...missed].some((other) => overlap(other.span, span)));

  let line = `${actOf(encoded).act}: `;
  let end = 0;
  for (const { span, kind, role, value } of inTextOrder([...kept, ...missed.map((own) => markOf(own, vocabulary))])) {
    if (span[0] < end) continue;
    const label = [kind, role === "want" ? "" : `:${role}`, value ? `=${value}` : ""].join("");
    line += `${plain(text.slice(end, span[0]))}{${plain(text.slice(...span))}|${label}}`;
    end = span[1];
  }
  return line + plain(text.slice(end));
}

function markOf({ type, value, role, span }: Label, vocabulary: Vocabulary): Mark {
  const term = isTermKind(type) ? (vocabulary.find(type, value)?.name ?? (type === "era" ? "in" : OTHER)) : null;
  return { span, kind: type, role: ROLES[role], value: term };
}

/** Without the marks that the format gives a meaning. */
function plain(text: string): string {
  return text.replace(/[{}|$\s]+/g, " ");
}
