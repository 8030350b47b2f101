import type { Entity } from "@/lib/contracts/understanding";
import { isName, wishId } from "@/lib/contracts/wish";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { gap } from "./tokens";

/** Each wish once. A broad genre beside one of its kinds, as in "country americana", adds nothing. */
export function withoutRepeats(said: readonly Entity[], vocabulary: Vocabulary): Entity[] {
  const entities = withoutQualifiedBans(said);
  const seen = new Set<string>();
  // In "my wife plays country, I want something that is not country", the first mention asks for nothing.
  const lastAvoided = new Map(
    entities.flatMap((entity, at) => (entity.role === "avoid" && !isName(entity) ? [[wishId(entity), at]] : [])),
  );
  const isBroader = (entity: Entity, other: Entity | undefined): boolean =>
    entity.type === "genre" &&
    other?.type === "genre" &&
    other.role === entity.role &&
    other.value !== entity.value &&
    gap(entity.span, other.span) <= 1 &&
    vocabulary.isKindOf(other.value, entity.value);
  return entities.filter((entity, index) => {
    const id = `${entity.role} ${wishId(entity)} ${entity.forever}`;
    if (entity.role === "want" && index < (lastAvoided.get(wishId(entity)) ?? 0)) return false;
    if (seen.has(id) || isBroader(entity, entities[index - 1]) || isBroader(entity, entities[index + 1])) return false;
    seen.add(id);
    return true;
  });
}

/** "Pop, but no sad pop" rules out the sadness, and not the pop. */
function withoutQualifiedBans(entities: readonly Entity[]): Entity[] {
  const wanted = new Set(entities.filter(({ role }) => role === "want").map(wishId));
  return entities.filter((entity, index) => {
    const before = entities[index - 1];
    const isQualified = before !== undefined && before.type !== entity.type && gap(before.span, entity.span) <= 1;
    return !(entity.role === "avoid" && isQualified && wanted.has(wishId(entity)));
  });
}
