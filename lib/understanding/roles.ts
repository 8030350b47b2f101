import type { Adjustment, Entity } from "@/lib/contracts/understanding";
import { isName, type Role, wishId } from "@/lib/contracts/wish";
import type { Cues } from "./cues";
import type { Line } from "./line";
import type { Mention } from "./mention";
import { findScopes, type Scope } from "./scopes";

type Setting = {
  text: string;
  line: Line;
  cues: Cues;
  /** A topic is under way, so "I like Sade too" asks for Sade and not for her kin. */
  midTopic: boolean;
};

/** Gives each mention its role. "Less electronic" and "too heavy" become adjustments instead. */
export function castRoles(
  mentions: readonly Mention[],
  setting: Setting,
): { entities: Entity[]; adjustments: Adjustment[] } {
  const { text, line, cues } = setting;
  const scopes = findScopes(line, cues);
  const nameRoles = looseNameRoles(setting);
  const hasAnchor = mentions.some(isName) || line.units.some((unit) => unit.key === "@reference");
  // "Less bossa, more funk" shifts the balance of the same request.
  const isRelative = hasAnchor || (setting.midTopic && scopes.includes("less"));
  const entities: Entity[] = [];
  const adjustments: Adjustment[] = [];
  for (const { tinge = false, ...mention } of mentions) {
    const here = line.stretchAt(mention.span);
    const marked = (["avoid", "blend", "like", "want"] as const).find((role) =>
      line.fits(here, cues.roles.context[role]),
    );
    const scope = scopes[here.from] ?? null;
    const { type, value, span } = mention;
    if (scope === "less" && (type === "genre" || type === "mood")) {
      const start = line.units[here.from - 1]?.span[0] ?? span[0];
      adjustments.push({ text: text.slice(start, span[1]), axis: type, direction: "less", value });
      continue;
    }
    const isOut = scope === "avoid" || scope === "less" || marked === "avoid";
    const wanted = isName(mention)
      ? nameRole(mention, marked ?? scope, nameRoles)
      : termRole({ type, tinge }, marked === "blend" ? marked : scope, isRelative);
    entities.push(asWish({ ...mention, text: text.slice(...span), role: isOut ? "avoid" : wanted }));
  }
  return { entities, adjustments };
}

/** Of two genres, one may only colour the other. Three or more are a list. */
export function withColouring(entities: Entity[], line: Line, cues: Cues): Entity[] {
  const genres = entities.filter(({ type, role }) => type === "genre" && role === "want");
  const colours = genres.filter(({ span }) => line.fits(line.stretchAt(span), cues.roles.context.colouring));
  if (genres.length !== 2 || colours.length !== 1) return entities;
  return entities.map((entity) => (colours.includes(entity) ? { ...entity, role: "blend" } : entity));
}

/** The dislikes that ban nothing: "jazz for people who hate jazz" asks for jazz. */
export function findScepticism(entities: Entity[], line: Line, cues: Cues): Set<Entity> {
  const wanted = new Set(entities.filter(({ role }) => role === "want").map(wishId));
  const ends = new Set(line.find(cues.roles.message.sceptic).map(({ span }) => span[1]));
  return new Set(
    entities.filter((entity) => entity.role === "avoid" && ends.has(entity.span[1]) && wanted.has(wishId(entity))),
  );
}

/** Some things are asked for by ruling out their opposite. */
export function asWish(entity: Entity): Entity {
  const opposite = entity.role === "avoid" ? OPPOSITES[`${entity.type}:${entity.value}`] : undefined;
  return opposite ? { ...entity, value: opposite, role: "want" } : entity;
}

const OPPOSITES: Record<string, string> = {
  "voice:vocal": "instrumental",
  "voice:instrumental": "vocal",
  "quality:explicit": "clean",
};

type LooseRoles = { bare: Role; fond: Role };

/** For a name that is only mentioned or praised, the rest of the message decides. */
function looseNameRoles({ line, cues, midTopic }: Setting): LooseRoles {
  if (line.has(cues.roles.message.similar)) return { bare: "like", fond: "like" };
  return { bare: "want", fond: midTopic || line.has(cues.roles.message.theirOwn) ? "want" : "like" };
}

function nameRole({ type }: Mention, scope: Scope, loose: LooseRoles): Role {
  if (scope === "like" || scope === "blend") return "like";
  if (scope === "want") return "want";
  if (type !== "artist") return "like";
  return scope === "fond" ? loose.fond : loose.bare;
}

function termRole({ type, tinge }: Pick<Mention, "type" | "tinge">, scope: Scope, isRelative: boolean): Role {
  if (type !== "genre" && type !== "mood") return type === "theme" && tinge ? "blend" : "want";
  return tinge || scope === "blend" || (scope === "more" && (type === "mood" || isRelative)) ? "blend" : "want";
}
