import type { History, Profile, Topic } from "@/lib/contracts/memory";
import { type EntityType, type Wish, wishId } from "@/lib/contracts/wish";
import { affinityFor } from "@/lib/memory/profile";
import { uniqueNames } from "@/lib/music/names";
import { scatter } from "@/lib/music/numbers";
import type { Dependencies } from "../dependencies";

const FAVOURITES = { considered: 15, used: 3 };

/** Wishes that say how the music should feel, and leave open what music it is. */
const COLOURING: readonly EntityType[] = ["mood", "activity", "voice", "quality"];

type Listener = { history: History; profile: Profile; topic: Topic };

/** A few of the artists that the listener plays or likes most, different ones each time, unless the topic has a subject. */
export function favouritesOf({ history, profile, topic }: Listener, deps: Dependencies, seed: string): Wish[] {
  if (topic.dials.soundtrack || !topic.wishes.every(({ type }) => COLOURING.includes(type))) return [];
  const { taste, blocks } = profile;
  const ruledOut = new Set([...blocks, ...topic.avoids].map(wishId));
  const isOnline = deps.sources.some(({ name }) => name !== "catalog");
  const isKnown = (name: string): boolean => deps.catalog.gazetteer.artist(name) !== null;
  const canSeed = (name: string): boolean =>
    affinityFor(taste.artists, name) >= 0 && !ruledOut.has(wishId({ type: "artist", value: name }));
  const best = (names: string[]): string[] =>
    names.filter((name) => (isOnline || isKnown(name)) && canSeed(name)).slice(0, FAVOURITES.considered);

  const played = best(history.artists.map(({ name }) => name));
  const shuffled = uniqueNames([...played, ...best(Object.keys(taste.artists))]).sort(
    (a, b) => scatter(seed + a) - scatter(seed + b),
  );
  // One that the catalogue knows comes first, in case the live sources are out of reach.
  return uniqueNames([...shuffled.filter(isKnown).slice(0, 1), ...shuffled])
    .slice(0, FAVOURITES.used)
    .map((value) => ({ type: "artist", value, role: "like" }));
}
