// From a topic's wishes, dials and avoids to a query's criteria.
import { type Dials, NAMES, type Topic, type Track, type Wish } from "./format-1";
import { describeYears, isUnknownTerm, nameKey } from "./names";

export type Criterion = {
  field: string;
  op: "is" | "not" | "near";
  value: unknown;
  strength: "must" | "should" | "lean";
  origin: "said" | "implied" | "profile";
  age: number;
  track?: Track;
};

/** A criterion, with what it is about and the id of its chip. `was` has both as format 1 wrote them. */
export type Part = { criterion: Criterion; wishId: string; chipId: string; was: { wishId: string; chipId: string } };

export const DIALS = [
  ...(["obscurity", "energy", "valence", "period"] as const),
  ...(["soundtrack", "deepCuts", "newToMe", "surprise"] as const),
];
export const VERSIONS = ["live", "remix", "studio"];

const LONGEST_VALUE = 300;
const DEFAULT_SIZE = { tracks: 3 };
const TINGES = ["genre", "mood", "theme"];
const LIMITS = ["era", "voice", "place", "language"];
const CLEAN_OCCASIONS = ["kids", "family gathering"];
const LENGTHS = new Map([
  ["short", { from: 0, to: 180 }],
  ["long", { from: 360, to: 86_400 }],
]);

export function trackOf(track: Track): Track {
  return { ...track, bpm: null, estimated: [] };
}

/** `before` are the parts of the topic that this one followed, from which its own take their age. */
export function partsOf({ wishes, dials, avoids }: Topic, before: Part[]): Part[] {
  const isCleanOccasion = wishes.some(({ type, value }) => type === "activity" && CLEAN_OCCASIONS.includes(value));
  const parts = [
    ...wishes.map((wish) => wished(wish, wishes)),
    ...settings(dials),
    ...dials.less.map((wish) => partOf(wish, { op: "not", strength: "should" })),
    ...avoids.map((wish) => banned(wish, isCleanOccasion && wish.value === "explicit" ? "implied" : "said")),
  ];
  const earlier = parts.map((part) => before.find((old) => isSame(old, part))?.criterion);
  const hasNewWish = parts.some(({ criterion }, index) => !earlier[index] && !isBan(criterion));
  return parts.map((part, index) => {
    const old = earlier[index];
    if (!old) return part;
    const criterion = { ...part.criterion, origin: old.origin, age: old.age + Number(hasNewWish) };
    // A genre may bend to what was asked after it.
    const bends = criterion.field === "genre" && criterion.op === "is" && criterion.strength === "must";
    return { ...part, criterion: bends && criterion.age > 0 ? { ...criterion, strength: "should" } : criterion };
  });
}

export function queryOf(parts: Part[]): { criteria: Criterion[]; size: typeof DEFAULT_SIZE } {
  return { criteria: distinct(parts).map(({ criterion }) => criterion), size: DEFAULT_SIZE };
}

/** "Clean" and "nothing explicit" are now one criterion. */
export function distinct(parts: Part[]): Part[] {
  return [...new Map(parts.map((part) => [part.chipId, part])).values()];
}

/** Whatever was ruled out stays ruled out. */
export function banned(wish: Wish, origin: Criterion["origin"]): Part {
  return partOf(wish, { op: "not", strength: "must", origin });
}

/** `all` are the wishes around it. */
export function wished(wish: Wish, all: Wish[]): Part {
  const { type, value, role } = wish;
  if (NAMES.includes(type)) return partOf(wish, role === "want" ? named(all) : { op: "near", strength: "should" });
  if (type === "quality" && value === "clean") {
    return partOf(wish, { op: "not", strength: "must", value: "explicit" }, "quality:explicit");
  }
  const range = type === "quality" && LENGTHS.get(value);
  if (range) {
    const length = { field: "length", value: { ...range, name: value } };
    return partOf(wish, { ...length, op: "is", strength: "should" }, `length:${range.from}-${range.to}`);
  }
  if (TINGES.includes(type) && role === "like") return partOf(wish, { op: "is", strength: "lean", origin: "implied" });
  if (TINGES.includes(type) && role === "blend") {
    return partOf(wish, { op: "near", strength: type === "theme" ? "lean" : "should" });
  }
  return partOf(wish, { op: "is", strength: isLimit(wish, all) ? "must" : "should" });
}

export function isBan({ op, strength }: Criterion): boolean {
  return op === "not" && strength === "must";
}

/** Beside a seed, or among songs alone, a name is owed a place and the other places are open. */
function named(all: Wish[]): Pick<Criterion, "op" | "strength"> {
  const names = all.filter(({ type }) => NAMES.includes(type));
  const isOnly = names.every(({ role }) => role === "want") && names.some(({ type }) => type !== "track");
  return { op: "is", strength: isOnly ? "must" : "lean" };
}

function isLimit({ type, value, years }: Wish, all: Wish[]): boolean {
  if (type === "era") return years !== undefined;
  if (type === "quality") return VERSIONS.includes(value);
  if (type !== "genre") return LIMITS.includes(type);
  return !isUnknownTerm(type, value) && !all.some((other) => NAMES.includes(other.type) && other.role === "want");
}

function partOf(wish: Wish, how: Pick<Criterion, "op" | "strength"> & Partial<Criterion>, newWishId?: string): Part {
  const track = wish.track && trackOf(wish.track);
  const criterion: Criterion = { ...subjectOf(wish), origin: "said", age: 0, track, ...how };
  const key = [wish.value, wish.artist ?? []].flat().map(nameKey).join(":");
  const isWork = wish.type === "track" || wish.type === "album";
  const wishId = newWishId ?? `${criterion.field}:${isWork && wish.artist ? key : nameKey(wish.value)}`;
  const was = { wishId: `${wish.type}:${key}`, chipId: `${wish.role}:${wish.type}:${key}` };
  return { criterion, wishId, chipId: `${roleOf(criterion)}:${wishId}`, was };
}

function subjectOf({ type, value: whole, artist, years }: Wish): Pick<Criterion, "field" | "value"> {
  const value = whole.slice(0, LONGEST_VALUE);
  if (type === "track" || type === "album") return { field: type, value: { title: value, artist: artist || null } };
  if (type !== "era") return { field: type, value };
  if (!years) return { field: "unchecked", value };
  return { field: type, value: value === describeYears(years) ? years : { ...years, name: value } };
}

function roleOf(criterion: Criterion): Wish["role"] {
  if (criterion.op === "not") return isBan(criterion) ? "avoid" : "blend";
  if (criterion.op === "near") return NAMES.includes(criterion.field) ? "like" : "blend";
  return criterion.origin === "implied" ? "like" : "want";
}

function settings(dials: Dials): Part[] {
  const { closeness = "close", aspects = [] } = dials.likeness ?? {};
  const likenesses = [...(closeness === "close" ? [] : [closeness]), ...aspects];
  return [
    ...DIALS.flatMap((field) => {
      const value = field === "soundtrack" ? dials.soundtrack?.slice(0, LONGEST_VALUE) : dials[field];
      return value || value === 0 ? setting(field, value, field === "soundtrack" ? "must" : "should") : [];
    }),
    ...likenesses.map((value) => setting("likeness", value, "lean")),
  ];
}

function setting(field: string, value: unknown, strength: Criterion["strength"]): Part {
  const wishId = `${field}:${value}`;
  const ids = { wishId, chipId: field === "likeness" ? `want:${wishId}` : `dial:${field}` };
  return { criterion: { field, op: "is", value, strength, origin: "said", age: 0 }, ...ids, was: ids };
}

/** A name that has become a seed is still the same wish. */
function isSame(a: Part, b: Part): boolean {
  const becameSeed = NAMES.includes(a.criterion.field) && a.criterion.op === "is" && b.criterion.op === "near";
  return a.wishId === b.wishId && (a.chipId === b.chipId || becameSeed);
}
