import type { Anchor } from "@/lib/contracts/brief";
import type { Topic } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { asksForEra, eraBeyond } from "@/lib/memory/adjustments";
import { seedsOf } from "@/lib/memory/brief";
import { yearOf } from "../evidence/target";

/** "Like Nirvana but older" counts from Nirvana's time, which is known only once the name has been looked up. */
export function datedFromSeeds(topic: Topic, anchors: Anchor[], { entities, preferences }: Understanding): Topic {
  const shift = preferences.adjustments.find(({ axis }) => axis === "year");
  const namesSeed = entities.some((entity) => isName(entity) && entity.role === "like");
  const years = seedsOf({ anchors }).flatMap((seed) => yearOf(seed) ?? []);
  if (!shift || !namesSeed || years.length === 0 || asksForEra(entities)) return topic;
  const year = shift.direction === "less" ? Math.min(...years) : Math.max(...years);
  const era = eraBeyond({ year, isOneArtist: false }, shift.direction);
  return { ...topic, wishes: [...topic.wishes.filter(({ type }) => type !== "era"), era] };
}
