import type { History, Profile } from "@/lib/contracts/memory";
import type { Criterion, Query } from "@/lib/contracts/query";
import { affinityFor } from "@/lib/memory/profile";
import { sameName, uniqueNames } from "@/lib/music/names";
import { scatter } from "@/lib/music/numbers";
import { criterionOf } from "@/lib/query/criterion";
import { isSubject, wantedTerms } from "@/lib/query/kinds";
import type { Dependencies } from "../dependencies";

const FAVOURITES = { considered: 15, used: 3 };

/** With a subject or one of these, the listener has said what music it is. */
const DEFINING = ["genre", "era", "place", "language", "theme", "instrument"];

type Listener = { history: History; profile: Profile; query: Query };

/** A few of the artists that the listener plays or likes most, different ones each time, unless the query has a subject. */
export function favouritesOf({ history, profile, query }: Listener, deps: Dependencies, seed: string): Criterion[] {
  if (query.criteria.some((own) => isSubject(own) || (own.op !== "not" && DEFINING.includes(own.field)))) return [];
  const { taste, blocks } = profile;
  const banned = wantedTerms({ criteria: [...blocks, ...query.criteria] }, "artist", "not");
  const isOnline = deps.sources.some(({ name }) => name !== "catalog");
  const isKnown = (name: string): boolean => deps.catalog.gazetteer.artist(name) !== null;
  const canSeed = (name: string): boolean =>
    affinityFor(taste.artists, name) >= 0 && !banned.some((other) => sameName(name, other));
  const best = (names: string[]): string[] =>
    names.filter((name) => (isOnline || isKnown(name)) && canSeed(name)).slice(0, FAVOURITES.considered);

  const played = best(history.artists.map(({ name }) => name));
  const shuffled = uniqueNames([...played, ...best(Object.keys(taste.artists))]).sort(
    (a, b) => scatter(seed + a) - scatter(seed + b),
  );
  // One that the catalogue knows comes first, in case the live sources are out of reach.
  return uniqueNames([...shuffled.filter(isKnown).slice(0, 1), ...shuffled])
    .slice(0, FAVOURITES.used)
    .map((value) => criterionOf({ field: "artist", op: "near", value }, { origin: "profile" }));
}
