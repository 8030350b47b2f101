import { z } from "zod";
import type { Criterion } from "@/lib/contracts/query";
import { likenessSchema } from "@/lib/contracts/understanding";
import { nameKey } from "@/lib/music/names";
import { DEEP_CUT } from "@/lib/music/track";
import { defineField, degree, wordsSchema } from "../field";
import { isAskedByName, isSubject } from "../kinds";

/** These say which part of a subject's music is meant, so they go when the subject does. */
const ofSubject = {
  isDial: true,
  yieldsTo: (_own: unknown, newer: Criterion) => isSubject(newer) || undefined,
} as const;

const flag = { ...ofSubject, schema: z.literal(true), facts: [] } as const;

export const soundtrack = defineField({
  ...ofSubject,
  id: "soundtrack",
  schema: wordsSchema,
  strength: "must",
  facts: ["knownFrom", "album"],
  match({ value }) {
    const key = nameKey(value);
    return ({ knownFrom, album }) => Number([knownFrom, album].some((title) => title && nameKey(title).includes(key)));
  },
  name: (title) => title,
  evidence: ({ knownFrom }) => knownFrom && `heard in ${knownFrom}`,
  labels: { is: "from %" },
  phrases: { is: "tracks from %" },
  praise: ({ knownFrom }, { value }) => `is heard in ${knownFrom ?? value}`,
  inputs: { soundtrack: { op: "is", description: "A film, series, musical or game", isSingle: true } },
});

export const period = defineField({
  ...ofSubject,
  id: "period",
  schema: z.enum(["early", "late"]),
  facts: ["artistId", "year"],
  match({ value }, { anchors }) {
    const named = anchors.filter(({ criterion }) => isAskedByName(criterion));
    if (named.length === 0) return null;
    return ({ artistId, year }) => {
      const middle = named.find(({ artist }) => artist.id === artistId)?.artist.year ?? null;
      return year === null || middle === null ? null : Number(value === "early" ? year < middle : year > middle);
    };
  },
  name: (value) => (value === "early" ? "early" : "later"),
  labels: { is: "% work" },
  phrases: { is: "% tracks" },
  praise: (_track, { value }) => `comes from the ${value === "early" ? "early" : "later"} years`,
});

export const deepCuts = defineField({
  ...flag,
  id: "deepCuts",
  facts: ["standing"],
  match:
    () =>
    ({ standing }) =>
      degree(standing === null ? null : standing <= DEEP_CUT),
  name: () => "deep cuts",
  evidence: ({ standing }) => (standing ?? 1) <= DEEP_CUT && "deep cut",
  phrases: { is: "% tracks" },
  spoken: () => "lesser-heard",
});

export const surprise = defineField({
  ...flag,
  id: "surprise",
  name: () => "a surprise",
  phrases: { is: "% tracks" },
  spoken: () => "unexpected",
});

/** The gate keeps out what the listener has heard. */
export const newToMe = defineField({
  ...flag,
  id: "newToMe",
  name: () => "new to you",
  phrases: { is: "tracks likely %" },
  yieldsTo: (_own, newer) => isAskedByName(newer) || undefined,
});

/** How close to stay to a seed, and in what. */
export const likeness = defineField({
  ...ofSubject,
  id: "likeness",
  schema: z.enum(["exact", "loose", ...likenessSchema.shape.aspects.element.options]),
  merge: "all",
  strength: "lean",
  isDial: false,
  facts: [],
  name: (value) => (value === "exact" ? "very close" : value === "loose" ? "loosely" : `same ${value}`),
});
