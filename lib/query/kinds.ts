import type { Anchor } from "@/lib/contracts/brief";
import type { Criterion, Op, Query, Value } from "@/lib/contracts/query";
import { isName as isNameType } from "@/lib/contracts/wish";
import type { Work } from "@/lib/music/track";

type Kind = Pick<Criterion, "field" | "op">;

export function isName({ field }: Pick<Kind, "field">): boolean {
  return isNameType({ type: field });
}

export function isBan({ op, strength }: Criterion): boolean {
  return op === "not" && strength === "must";
}

/** An artist, song or album whose own music is wanted. */
export function isAskedByName(criterion: Kind): boolean {
  return isName(criterion) && criterion.op === "is";
}

/** A name or soundtrack that says where the music comes from. */
export function isSource(criterion: Kind): boolean {
  return criterion.op !== "not" && (isName(criterion) || criterion.field === "soundtrack");
}

/** What the music is, as opposed to how it should be. */
export function isSubject(criterion: Kind): boolean {
  return isSource(criterion) || (criterion.field === "genre" && criterion.op === "is");
}

/** Asks for nothing, though it may rule things out. */
export function isBlank({ criteria }: Pick<Query, "criteria">): boolean {
  return criteria.every((criterion) => isBan(criterion) || criterion.field === "likeness");
}

/** The values of one field: those wanted in any way, or those with one of `ops`. */
export function wanted({ criteria }: { criteria: readonly Criterion[] }, field: string, ...ops: Op[]): Value[] {
  const fits = (op: Op): boolean => (ops.length > 0 ? ops.includes(op) : op !== "not");
  return criteria.filter((criterion) => criterion.field === field && fits(criterion.op)).map(({ value }) => value);
}

export function wantedTerms(...args: Parameters<typeof wanted>): string[] {
  return wanted(...args).filter((value) => typeof value === "string");
}

export function wantedLevel(query: { criteria: readonly Criterion[] }, field: string): number | null {
  return wanted(query, field).find((value) => typeof value === "number") ?? null;
}

export function wants(query: { criteria: readonly Criterion[] }, field: string): boolean {
  return wanted(query, field).length > 0;
}

/** The anchors to find the likes of. A song asked for by name is one too, for the places that remain. */
export function seedsOf({ anchors }: { anchors: readonly Anchor[] }): Anchor[] {
  return anchors.filter(({ criterion }) => criterion.op === "near" || criterion.field === "track");
}

/** The anchors that every track has to be by or from; none when other artists may come too. */
export function onlyFrom({ anchors }: { anchors: readonly Anchor[] }): Anchor[] {
  return anchors.filter(({ criterion }) => criterion.op === "is" && criterion.strength === "must");
}

export function nameOfWork({ criterion: { value }, artist }: Anchor): Work {
  return { title: typeof value === "object" && "title" in value ? value.title : "", artist: artist.name };
}

export function genresOfSeed({ artist, tracks }: Anchor): string[] {
  return tracks[0]?.genres.length ? tracks[0].genres : artist.genres;
}

/** The ways to answer a query: each group, with all that belongs to none. */
export function alternativesOf(criteria: Criterion[]): Criterion[][] {
  const groups = [...new Set(criteria.flatMap(({ group }) => group ?? []))];
  return groups.length > 0
    ? groups.map((number) => criteria.filter(({ group = number }) => group === number))
    : [criteria];
}
