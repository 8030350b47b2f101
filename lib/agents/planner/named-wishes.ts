import type { Entity, Understanding } from "@/lib/contracts/understanding";
import { isName, LONGEST_VALUE, type Wish } from "@/lib/contracts/wish";

/** The entities as wishes. The artist of a named work is part of that wish, not one of their own. */
export function namedWishes(understanding: Understanding): Wish[] {
  return understanding.entities.flatMap((entity): Wish[] => {
    const refusal = refusalIn(entity);
    if (refusal) return [refusal];
    if (entity.type === "track" || entity.type === "album") return worksOf(entity, understanding);
    const isCredit = entity.type === "artist" && understanding.relations.some(({ artist }) => artist === entity.value);
    return isCredit ? [] : [wishOf(entity)];
  });
}

function wishOf({ type, value, role, years }: Entity): Wish {
  const hasRoles = isName({ type }) || type === "genre" || type === "mood" || (type === "theme" && role === "blend");
  return {
    type,
    value: value.slice(0, LONGEST_VALUE),
    role: hasRoles || role === "avoid" ? role : "want",
    ...(years && { years }),
  };
}

/** One title can be several artists' works. Each then has the role that its artist was named in. */
function worksOf(title: Entity, { entities, relations }: Understanding): Wish[] {
  const artists = [...new Set(relations.filter(({ work }) => work === title.value).map(({ artist }) => artist))];
  const by = (artist: string): Wish => ({ ...wishOf(title), artist: artist.slice(0, LONGEST_VALUE) });
  if (artists.length <= 1) return artists.length === 0 ? [wishOf(title)] : artists.map(by);

  const isRepeat = entities.find(({ type, value }) => type === title.type && value === title.value) !== title;
  const roleOf = (artist: string): Wish["role"] =>
    entities.find(({ type, value }) => type === "artist" && value === artist)?.role ?? title.role;
  return isRepeat ? [] : artists.map((artist) => ({ ...by(artist), role: roleOf(artist) }));
}

/** "No swearing" and "no vocals" rule something out, so they last like any avoid. "Instrumental" is only a wish. */
function refusalIn({ type, value, role, text }: Entity): Wish | null {
  if (role === "avoid") return null;
  if (type === "quality" && value === "clean") return { type, value: "explicit", role: "avoid" };
  const isRefused = type === "voice" && value === "instrumental" && !/instrumental|wordless/i.test(text);
  return isRefused ? { type, value: "vocal", role: "avoid" } : null;
}
