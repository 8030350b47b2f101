import { type Add, MOST_GROUPS } from "@/lib/contracts/query";
import type { Entity, Understanding } from "@/lib/contracts/understanding";
import { LONGEST_VALUE } from "@/lib/contracts/wish";
import { add } from "@/lib/query/criterion";
import { addOfWish } from "@/lib/query/wishes";

/** The entities as edits. The artist of a named work is part of that wish, not one of their own. */
export function addsOfEntities(understanding: Understanding): Add[] {
  const { entities, preferences } = understanding;
  const addsOf = (entity: Entity): Add[] => {
    const { type, value, role, text } = entity;
    if (type === "track" || type === "album") return worksOf(entity, understanding);
    if (type === "artist" && isCredit(entity, understanding)) return [];
    // "No vocals" rules something out, so it lasts like any ban. "Instrumental" is only a wish.
    if (value === "instrumental" && entity.inverted) return [add(type, "not", "vocal")];
    // In "long songs, over 10 minutes" the figure says how long.
    if (addOfWish(entity).field === "length" && preferences.limits.some(({ field }) => field === "length")) return [];
    // In "new rock from this year" the narrower era is the one that is meant.
    if (entities.some((other) => other.role === role && spans(entity, other))) return [];
    return [{ ...addOfWish(entity), words: text.slice(0, LONGEST_VALUE) }];
  };
  return paired(
    entities.flatMap((entity) =>
      addsOf(entity).map((own) => (entity.forever && own.op === "not" ? { ...own, forever: true } : own)),
    ),
  );
}

/** "Radiohead, but not Creep by Radiohead" names them once as a wish and once as a credit. */
function isCredit({ value, role }: Entity, { entities, relations }: Understanding): boolean {
  const titles = relations.flatMap(({ work, artist }) => (artist === value ? work : []));
  const isOnItsSide = (work: Entity): boolean =>
    titles.includes(work.value) && (work.role === "avoid") === (role === "avoid");
  const isNamedTwice = entities.some((own) => own.type === "artist" && own.value === value && own.role !== role);
  return titles.length > 0 && (!isNamedTwice || entities.some(isOnItsSide));
}

/** One title can be several artists' works. Each then has the role that its artist was named in. */
function worksOf(title: Entity, { entities, relations }: Understanding): Add[] {
  const artists = [...new Set(relations.filter(({ work }) => work === title.value).map(({ artist }) => artist))];
  if (artists.length <= 1) return [addOfWish({ ...title, artist: artists[0] })];
  const roleOf = (artist: string): Entity["role"] =>
    entities.find(({ type, value }) => type === "artist" && value === artist)?.role ?? title.role;
  const isFirst = entities.find(({ type, value }) => type === title.type && value === title.value) === title;
  return isFirst ? artists.map((artist) => addOfWish({ ...title, artist, role: roleOf(artist) })) : [];
}

function spans({ years: wide }: Entity, { years: narrow }: Entity): boolean {
  if (!wide || !narrow) return false;
  return wide.from <= narrow.from && wide.to >= narrow.to && wide.to - wide.from > narrow.to - narrow.from;
}

/** Where two or more kinds of wish come round again together, each round is a group: "80s synthpop or 90s grunge". */
function paired(adds: Add[]): Add[] {
  const rounds: Add[][] = [];
  for (const own of adds.filter(({ op }) => op === "is")) {
    const round = rounds.at(-1);
    if (round && !round.some(({ field }) => field === own.field)) round.push(own);
    else rounds.push([own]);
  }
  const recurs = (own: Add): boolean => rounds.every((round) => round.some(({ field }) => field === own.field));
  if (rounds.length < 2 || rounds.length > MOST_GROUPS || (rounds[0] ?? []).filter(recurs).length < 2) return adds;
  return adds.map((own) => {
    const group = rounds.findIndex((round) => round.includes(own));
    return group >= 0 && recurs(own) ? { ...own, group } : own;
  });
}
