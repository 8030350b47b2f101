import type { Entity, Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import type { Knowledge } from "./knowledge";
import type { Line } from "./line";

export type Credit = { work: Entity; artist: Entity };
export type Credited = Pick<Understanding, "entities" | "relations">;

/** Pairs each work with the artist beside it: "Roads by Portishead", "Radiohead's Kid A", "Low - Words". */
export function findCredits(entities: readonly Entity[], line: Line, { cues, gazetteer }: Knowledge): Credit[] {
  const names = entities.filter(isName);
  const credits: Credit[] = [];
  for (const [index, first] of names.entries()) {
    const second = names[index + 1];
    const last = credits.at(-1);
    if (!second || first === last?.work || first === last?.artist) continue;
    if ((first.type === "artist") === (second.type === "artist")) continue;
    const joined = line.fits(line.stretchAt(first.span), cues.roles.context.credit);
    if (!joined && (names.length > 2 || (first.role === "avoid") !== (second.role === "avoid"))) continue;
    const credit = first.type === "artist" ? { artist: first, work: second } : { work: first, artist: second };
    const isListed = line.fits(line.stretchAt(first.span), cues.roles.context.listed);
    if (!isListed || !isSomeoneElses(credit, gazetteer)) credits.push(credit);
  }
  return credits;
}

/** In "Jolene and some Johnny Cash" the song is known, and not as his. */
function isSomeoneElses({ work, artist }: Credit, gazetteer: Gazetteer): boolean {
  return gazetteer.works(work.value).length > 0 && gazetteer.works(work.value, artist.value).length === 0;
}

/** Spells each credited work as the catalogue does, and gives a work and its artist one role. */
export function applyCredits(entities: readonly Entity[], credits: readonly Credit[], gazetteer: Gazetteer): Credited {
  const changed = new Map<Entity, Entity>();
  const relations = credits.map(({ work, artist }) => {
    const known = gazetteer.works(work.value, artist.value);
    const match = known.find(({ type }) => type === work.type) ?? (work.type === "track" ? known[0] : undefined);
    const value = match?.title ?? work.value;
    const role = artist.role === "avoid" && artist.span[0] < work.span[0] ? "avoid" : work.role;
    changed.set(work, { ...work, type: match?.type ?? work.type, value, role });
    changed.set(artist, { ...artist, role });
    return { work: value, artist: artist.value };
  });
  return { entities: entities.map((entity) => changed.get(entity) ?? entity), relations };
}
