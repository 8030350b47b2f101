import { z } from "zod";
import { phraseKey } from "./names";

export const TERM_KINDS = [
  "genre",
  "mood",
  "activity",
  "era",
  "instrument",
  "voice",
  "place",
  "language",
  "theme",
  "quality",
] as const;
export type TermKind = (typeof TERM_KINDS)[number];

export function isTermKind(kind: string): kind is TermKind {
  return TERM_KINDS.some((other) => other === kind);
}

const names = z.array(z.string()).default([]);
const level = z.coerce.number().min(0).max(1).optional();
const year = z.coerce.number().int().optional();

/** The fields are described in docs/data-formats.md. */
export const termFieldsSchema = z.strictObject({
  label: z.string().optional(),
  aliases: names,
  more: names,
  family: z.string().optional(),
  parents: names,
  near: names,
  opposite: names,
  energy: level,
  valence: level,
  vocals: z.literal("none").optional(),
  genres: names,
  moods: names,
  themes: names,
  clashes: names,
  countries: names,
  code: z.string().optional(),
  from: year,
  to: year,
  began: year,
  faded: year,
  living: z.literal("yes").optional(),
  about: z.string().optional(),
});
export type Term = z.infer<typeof termFieldsSchema> & { kind: TermKind; name: string };

const AFFINITY = { neighbour: 0.5, parent: 0.3 };

/** It is enough that either lists the other. */
export function areOpposite(a: Term, b: Term): boolean {
  return a.opposite.includes(b.name) || b.opposite.includes(a.name);
}

/** The words of music: genres, moods, activities and the rest, with how they relate. */
export class Vocabulary {
  private readonly byPhrase = new Map<string, Map<TermKind, Term>>();
  private readonly byName = new Map<TermKind, Map<string, Term>>(TERM_KINDS.map((kind) => [kind, new Map()]));
  private readonly lineages = new Map<string, ReadonlySet<string>>();

  constructor(readonly terms: readonly Term[]) {
    const list = (phrase: string, term: Term): void => {
      const key = phraseKey(phrase);
      this.byPhrase.set(key, (this.byPhrase.get(key) ?? new Map()).set(term.kind, term));
    };
    for (const term of terms) for (const phrase of [...term.more, ...term.aliases]) list(phrase, term);
    for (const term of terms) {
      list(term.name, term);
      this.byName.get(term.kind)?.set(term.name, term);
    }
  }

  all(kind: TermKind): Term[] {
    return this.terms.filter((term) => term.kind === kind);
  }

  /** The term that a name, alias or comparative stands for. */
  find(kind: TermKind, phrase: string): Term | undefined {
    return this.named(kind, phrase) ?? this.byPhrase.get(phraseKey(phrase))?.get(kind);
  }

  /** The terms of any kind that a phrase stands for. */
  meanings(phrase: string): Term[] {
    return [...(this.byPhrase.get(phraseKey(phrase))?.values() ?? [])];
  }

  label(kind: TermKind, name: string): string {
    return this.named(kind, name)?.label ?? name;
  }

  /** A source's tag under the vocabulary's name for it, or as it came when there is none. */
  genreName(tag: string): string {
    return this.find("genre", tag)?.name ?? tag.trim().toLowerCase();
  }

  /** A genre and all that it is a kind of. An unlisted "swedish indie pop" is a kind of its listed ending. */
  lineage(genre: string): ReadonlySet<string> {
    let lineage = this.lineages.get(genre);
    if (!lineage) {
      const term = this.find("genre", genre);
      const ending = genre.split(" ").slice(1).join(" ");
      const parents = term ? term.parents : ending ? [ending] : [];
      lineage = new Set([term?.name ?? genre, ...parents.flatMap((parent) => [...this.lineage(parent)])]);
      this.lineages.set(genre, lineage);
    }
    return lineage;
  }

  isKindOf(genre: string, broader: string): boolean {
    return this.lineage(genre).has(broader);
  }

  /** Those of the genres that no other of them is a kind of. */
  narrowest(genres: readonly string[]): string[] {
    return genres.filter((genre) => !genres.some((other) => other !== genre && this.isKindOf(other, genre)));
  }

  /** The place with just these country codes. A city shares its country's, which is listed first. */
  placeOf(codes: readonly (string | null)[]): Term | undefined {
    return this.all("place").find(
      ({ countries }) => countries.length === codes.length && countries.join() === codes.join(),
    );
  }

  /** How well `genre` answers a wish for `wanted`: 1 when it is that or a kind of it, less for a relative. */
  genreAffinity(genre: string, wanted: string): number {
    if (this.isKindOf(genre, wanted)) return 1;
    const term = this.named("genre", wanted);
    if (term?.near.includes(genre) || this.named("genre", genre)?.near.includes(wanted)) return AFFINITY.neighbour;
    return term?.parents.includes(genre) ? AFFINITY.parent : 0;
  }

  /** 1 for the wanted mood, a half for a neighbour, -1 for its opposite. */
  moodAffinity(mood: string, wanted: string): number {
    if (mood === wanted) return 1;
    const term = this.named("mood", wanted);
    if (term?.near.includes(mood)) return AFFINITY.neighbour;
    return term?.opposite.includes(mood) ? -1 : 0;
  }

  private named(kind: TermKind, name: string): Term | undefined {
    return this.byName.get(kind)?.get(name);
  }
}
