import type { Entity } from "@/lib/contracts/understanding";
import type { Phrase } from "./encoder/decode";
import type { PhraseRole } from "./encoder/labels";

export const WANTED: PhraseRole[] = ["want", "like", "more", "partner", "praise"];
export const RULED_OUT: PhraseRole[] = ["avoid", "block", "less", "dislike"];

export function isRuledOut({ role }: Pick<Phrase, "role">): boolean {
  return RULED_OUT.includes(role);
}

export function oddsOfAny({ roles }: Phrase, among: readonly PhraseRole[]): number {
  return among.reduce((sum, role) => sum + roles[role], 0);
}

const OPPOSITES: Record<string, string> = {
  "voice:vocal": "instrumental",
  "voice:instrumental": "vocal",
  "quality:explicit": "clean",
};

/** Some things are asked for by ruling out their opposite. */
export function asWish(entity: Entity): Entity {
  const opposite = entity.role === "avoid" ? OPPOSITES[`${entity.type}:${entity.value}`] : undefined;
  return opposite ? { ...entity, value: opposite, role: "want", inverted: true } : entity;
}
