import { type ZodType, z } from "zod";
import type { Anchor } from "@/lib/contracts/brief";
import type { Criterion, Op, Strength, Value } from "@/lib/contracts/query";
import { LONGEST_VALUE } from "@/lib/contracts/wish";
import type { Track } from "@/lib/music/track";
import type { Term, TermKind, Vocabulary } from "@/lib/music/vocabulary";

/** How far a track has a value, from 0 to 1. Null when its facts do not say. */
export type Match<Fact extends keyof Track = keyof Track> = (track: Pick<Track, Fact>) => number | null;

/** A wish is met from here up, and a ban broken above it. So this very value passes both, and earns a field's `doubt`. */
export const UNSURE = 0.5;

export type Context = { vocabulary: Vocabulary; anchors: readonly Anchor[] };

/** What goes with a wish. `share` is below 1 for a lesser part of it. */
export type Implied = { field: string; value: Value; op?: Op; share?: number };

/** All that is particular to one kind of wish. docs/architecture.md shows how to add one. */
export type Field<V = Value, Fact extends keyof Track = keyof Track> = {
  id: string;
  schema: ZodType<V>;
  /** A second value takes the first one's place, unless it is an alternative to it or has to hold as well. */
  merge?: "any" | "all";
  /** Of a plain wish for it, where that is no `should`. A ban is a `must` whatever this says. */
  strength?: Strength | ((criterion: Criterion, all: Criterion[], vocabulary: Vocabulary) => Strength);
  /** Has one value at a time and one chip, `dial:<id>`. */
  isDial?: boolean;
  /** All that `match` reads, so that the catalogue's scan can call it once for each distinct value. */
  facts: readonly Fact[];
  /** Fewer, where a criterion needs fewer. */
  factsFor?(criterion: Criterion<V>): Fact[] | undefined;
  /** Null for a value that no fact can confirm. A field that only steers the search has none. */
  match?(criterion: Criterion<V>, context: Context): Match<Fact> | null;
  /** Set where `match` is slow and ignores the anchors, so that its scores can serve later requests. */
  isReusable?: boolean;
  name(value: V, vocabulary: Vocabulary): string;
  /** The end of a chip's id, where the value is no plain word. */
  key?(value: V): string;
  /** A chip's label, with % for the name. */
  labels?: Partial<Record<Op, string>>;
  /** Its place in a reply, beside the word "tracks". `spoken` is the name there, where that differs. */
  phrases?: Partial<Record<Op, string>>;
  spoken?(value: V, vocabulary: Vocabulary): string;
  /** What the sources say of a track in this field, for a model and for the evidence that is shown. */
  evidence?(track: Track, vocabulary: Vocabulary): string | false | null;
  /** What to say of a track that meets it, after "it". Left out where the track's description says it anyway. */
  praise?(track: Track, criterion: Criterion<V>, context: Context & { variant: number }): string | false;
  /** Why a track can be `UNSURE`, and why few tracks have the fact at all. Both are sentences of a note. */
  doubt?: string;
  scarcity?: string;
  implies?(criterion: Criterion<V>, context: Context): Implied[];
  /** Bans that come with it, and stay like any other. */
  rulesOut?(criterion: Criterion<V>): Implied[];
  /** Whether a newer criterion ends this one. Undefined leaves that to `merge`. */
  yieldsTo?(own: Criterion<V>, newer: Criterion, vocabulary: Vocabulary): boolean | undefined;
  /** A step along its scale, from the tracks that are compared with or else from the value in force. */
  scale?: { less: string; more: string; step(sign: 1 | -1, from: Track[], current: V | undefined): V };
  /** Its names among the inputs of MCP's tools. */
  inputs?: Record<string, { op: Op; description: string; isSingle?: boolean }>;
};

export function defineField<V extends Value, const Fact extends keyof Track>(field: Field<V, Fact>): Field<V, Fact> {
  return field;
}

export const wordsSchema = z.string().trim().min(1).max(LONGEST_VALUE);

type TermField<Fact extends keyof Track> = Omit<Field<string, Fact>, "id" | "schema" | "name" | "match"> & {
  match(term: Term, criterion: Criterion<string>, context: Context): Match<Fact> | null;
};

/** A field whose values are the vocabulary's. A model may say any word, and nothing can confirm an unknown one. */
export function termField<const Fact extends keyof Track>(id: TermKind, field: TermField<Fact>): Field<string, Fact> {
  return {
    id,
    schema: wordsSchema,
    name: (value, vocabulary) => vocabulary.label(id, value),
    implies: ({ value }, { vocabulary }) => impliedBy(vocabulary.find(id, value)),
    ...field,
    match(criterion, context) {
      const term = context.vocabulary.find(id, criterion.value);
      return term ? field.match(term, criterion, context) : null;
    },
  };
}

export function impliedBy(term: Term | undefined): Implied[] {
  const { genres, moods, themes, energy, valence, vocals } = term ?? {};
  return valuesOf({ genre: genres, mood: moods, theme: themes, energy, valence, voice: vocals && "instrumental" });
}

export function valuesOf(byField: Record<string, Value | Value[] | null | undefined>): Implied[] {
  return Object.entries(byField).flatMap(([field, values]) => [values ?? []].flat().map((value) => ({ field, value })));
}

export function degree(fact: boolean | null): number | null {
  return fact === null ? null : Number(fact);
}

/** A list that is never complete rules a track out only by what it holds, and confirms only that. */
export function listed(isListed: boolean, op: Op): number | null {
  return isListed ? 1 : op === "not" ? UNSURE : null;
}

export function variantOf(wordings: readonly string[], variant: number): string {
  return wordings[variant % wordings.length] ?? "";
}
