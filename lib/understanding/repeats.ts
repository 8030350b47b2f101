import type { Entity } from "@/lib/contracts/understanding";
import { wishId } from "@/lib/contracts/wish";
import type { Vocabulary } from "@/lib/music/vocabulary";

/** Each wish once. A broad genre beside one of its kinds, as in "country americana", adds nothing. */
export function withoutRepeats(entities: readonly Entity[], vocabulary: Vocabulary): Entity[] {
  // "Like Radiohead but not Radiohead" is what "like" means anyway.
  const seen = new Set(entities.filter(({ role }) => role === "like").map((entity) => `avoid ${wishId(entity)}`));
  // In "my wife plays country, I want something that is not country", the first mention asks for nothing.
  const lastAvoided = new Map(
    entities.flatMap((entity, at) => (entity.role === "avoid" ? [[wishId(entity), at]] : [])),
  );
  const isBroader = (entity: Entity, other: Entity | undefined): boolean =>
    entity.type === "genre" &&
    other?.type === "genre" &&
    other.role === entity.role &&
    other.value !== entity.value &&
    Math.max(other.span[0] - entity.span[1], entity.span[0] - other.span[1]) <= 1 &&
    vocabulary.isKindOf(other.value, entity.value);
  return entities.filter((entity, index) => {
    const id = `${entity.role} ${wishId(entity)}`;
    if (entity.role === "want" && index < (lastAvoided.get(wishId(entity)) ?? 0)) return false;
    if (seen.has(id) || isBroader(entity, entities[index - 1]) || isBroader(entity, entities[index + 1])) return false;
    seen.add(id);
    return true;
  });
}
