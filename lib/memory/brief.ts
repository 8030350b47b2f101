import type { Anchor, Brief, Constraints } from "@/lib/contracts/brief";
import type { Memory, Profile, Topic } from "@/lib/contracts/memory";
import { type EntityType, hasWish, type Role } from "@/lib/contracts/wish";
import { uniqueNames } from "@/lib/music/names";

type Ingredients = {
  topic: Topic;
  anchors: Anchor[];
  count: number;
  memory: Memory;
  profile: Profile;
  /** Song keys from the listener's history, when something new is wanted. */
  heard: readonly string[];
};

/** Dependencies the hard constraints from the soft wishes. Each name asked for gets a place, whatever the count. */
export function makeBrief({ topic, anchors, count, memory, profile, heard }: Ingredients): Brief {
  const named = anchors.filter((anchor) => anchor.wish.role === "want");
  const onlyNamed = named.length === anchors.length && named.every((anchor) => anchor.wish.type !== "track");
  const constraints: Constraints = {
    onlyArtists: onlyNamed ? uniqueNames(named.map((anchor) => anchor.artist.name)) : [],
    years: topic.wishes.flatMap((wish) => (wish.role === "want" && wish.years ? [wish.years] : [])),
    vocals: vocalsOf(topic),
    clean:
      hasWish(topic.wishes, "quality", "clean") || hasWish([...topic.avoids, ...profile.blocks], "quality", "explicit"),
    avoids: topic.avoids,
    blocks: profile.blocks,
    spent: [...memory.shown, ...profile.disliked, ...heard],
  };
  return Object.freeze({
    count: Math.max(count, named.length),
    constraints,
    wishes: topic.wishes,
    dials: topic.dials,
    anchors,
    taste: profile.taste,
  });
}

/** The values of a brief's wishes of one type, in any of the given roles. */
export function wished(brief: Pick<Brief, "wishes">, type: EntityType, ...roles: Role[]): string[] {
  const wishes = brief.wishes.filter((wish) => wish.type === type && (roles.length === 0 || roles.includes(wish.role)));
  return wishes.map((wish) => wish.value);
}

/** The anchors to find the likes of. A song asked for by name is one too, for the places that remain. */
export function seedsOf(brief: Pick<Brief, "anchors">): Anchor[] {
  return brief.anchors.filter(({ wish }) => wish.role !== "want" || wish.type === "track");
}

function vocalsOf({ wishes, avoids }: Topic): Constraints["vocals"] {
  if (hasWish(wishes, "voice", "instrumental")) return "none";
  if (wishes.some((wish) => wish.type === "voice")) return "required";
  if (hasWish(avoids, "voice", "vocal")) return "none";
  return hasWish(avoids, "voice", "instrumental") ? "required" : null;
}
