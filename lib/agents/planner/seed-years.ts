import type { Anchor } from "@/lib/contracts/brief";
import type { Topic } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { eraBeyond } from "@/lib/memory/adjustments";
import { seedsOf } from "@/lib/memory/brief";
import { median } from "@/lib/music/numbers";
import { yearOf } from "../evidence/target";

/** "Like Nirvana but older" counts from Nirvana's time, which is known only once the name has been looked up. */
export function datedFromSeeds(topic: Topic, anchors: Anchor[], { entities, preferences }: Understanding): Topic {
  const shift = preferences.adjustments.find(({ axis }) => axis === "year");
  const namesSeed = entities.some((entity) => isName(entity) && entity.role === "like");
  const year = median(seedsOf({ anchors }).flatMap((seed) => yearOf(seed) ?? []));
  if (!shift || !namesSeed || year === null || entities.some(({ type }) => type === "era")) return topic;
  const era = eraBeyond({ year, isOneArtist: false }, shift.direction);
  return { ...topic, wishes: [...topic.wishes.filter(({ type }) => type !== "era"), era] };
}
