import type { Anchor } from "@/lib/contracts/brief";
import type { Topic } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { asksForEra, eraBeyond, stepFrom } from "@/lib/memory/adjustments";
import { seedsOf } from "@/lib/memory/brief";
import { mean } from "@/lib/music/numbers";
import { yearOf } from "../evidence/target";

/** "Like Nirvana but older", or slower, counts from Nirvana, who are known only once the name has been looked up. */
export function measuredFromSeeds(topic: Topic, anchors: Anchor[], understanding: Understanding): Topic {
  if (!understanding.entities.some((entity) => isName(entity) && entity.role === "like")) return topic;
  const seeds = seedsOf({ anchors });
  return paced(dated(topic, seeds, understanding), seeds, understanding);
}

function dated(topic: Topic, seeds: Anchor[], { entities, preferences }: Understanding): Topic {
  const shift = preferences.adjustments.find(({ axis }) => axis === "year");
  const years = seeds.flatMap((seed) => yearOf(seed) ?? []);
  if (!shift || years.length === 0 || asksForEra(entities)) return topic;
  const year = shift.direction === "less" ? Math.min(...years) : Math.max(...years);
  const era = eraBeyond({ year, isOneArtist: false }, shift.direction);
  return { ...topic, wishes: [...topic.wishes.filter(({ type }) => type !== "era"), era] };
}

function paced(topic: Topic, seeds: Anchor[], { preferences }: Understanding): Topic {
  const shift = preferences.adjustments.find(({ axis }) => axis === "energy");
  const level = mean(seeds.map(({ tracks, artist }) => tracks[0]?.energy ?? artist.energy));
  if (!shift || level === null) return topic;
  return { ...topic, dials: { ...topic.dials, energy: stepFrom(level, shift.direction) } };
}
