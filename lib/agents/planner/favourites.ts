import type { History, Profile } from "@/lib/contracts/memory";
import { type Wish, wishId } from "@/lib/contracts/wish";
import { affinityFor } from "@/lib/memory/profile";
import { uniqueNames } from "@/lib/music/names";
import { scatter } from "@/lib/music/numbers";
import type { Parts } from "../parts";

const FAVOURITES = { considered: 15, used: 3 };

type Listener = { history: History; profile: Profile; avoids: Wish[] };

/** A few of the artists that the listener plays or likes most, different ones each time. */
export function favouritesOf({ history, profile, avoids }: Listener, parts: Parts, seed: string): Wish[] {
  const { taste, blocks } = profile;
  const ruledOut = new Set([...blocks, ...avoids].map(wishId));
  const isOnline = parts.sources.some(({ name }) => name !== "catalog");
  const isKnown = (name: string): boolean => parts.catalog.gazetteer.artist(name) !== null;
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
