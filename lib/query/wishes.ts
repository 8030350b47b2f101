import type { Flow } from "@/lib/contracts/action";
import type { Add, Edit } from "@/lib/contracts/query";
import { LONGEST_VALUE, type Wish } from "@/lib/contracts/wish";
import { describeYears } from "@/lib/music/eras";
import type { Track } from "@/lib/music/track";
import { add } from "./criterion";
import { NAMED_LENGTHS } from "./fields/length";
import { isName } from "./kinds";

/** Of the tracks that one request starts from. */
export const MOST_SEEDS = 5;
const TINGES = ["genre", "mood", "theme"];

/** An entity of a message, or a wish of the `wish` action, as an edit. */
export function addOfWish({ type, value: typed, role, artist, years }: Wish): Add {
  const value = typed.slice(0, LONGEST_VALUE);
  const isNear = isName({ field: type }) ? role !== "want" : role === "blend" && TINGES.includes(type);
  const op = role === "avoid" ? "not" : isNear ? "near" : "is";
  if (type === "track" || type === "album")
    return add(type, op, { title: value, artist: artist?.slice(0, LONGEST_VALUE) || null });
  if (type === "era") {
    if (!years) return add("unchecked", op, value);
    return add(type, op, value === describeYears(years) ? years : { ...years, name: value });
  }
  if (type === "quality" && value === "clean") return add(type, op === "not" ? "is" : "not", "explicit");
  if (type === "quality" && (value === "short" || value === "long"))
    return add("length", op, NAMED_LENGTHS[value], { strength: "should" });
  return add(
    type,
    op,
    value,
    role === "like" && op === "is" && TINGES.includes(type) ? { strength: "lean", implied: true } : {},
  );
}

export function editsOfFlow(flow: Flow): Edit[] {
  return flow === "narrow" ? [] : [{ type: "reset", scope: flow === "new" ? "topic" : "subject" }];
}

export function likeTrack({ id, title, artist }: Track): Add {
  const value = { title: title.slice(0, LONGEST_VALUE), artist: artist.slice(0, LONGEST_VALUE) };
  return add("track", "near", value, { trackId: id });
}

/** "More popular" is the obscurity dial turned down. */
export function shiftOf(axis: string, direction: "less" | "more", from: Track[]): Edit {
  if (axis === "popularity")
    return { type: "shift", target: "obscurity", direction: direction === "less" ? "more" : "less" };
  return { type: "shift", target: axis === "year" ? "era" : axis, direction, trackIds: from.map(({ id }) => id) };
}
