import { defineField, impliedBy, wordsSchema } from "../field";
import { isAskedByName, isSubject } from "../kinds";

/** How much of a match comes from the best genre. The rest rewards agreeing throughout. */
const BEST_SHARE = 0.65;
/** The genre itself answers a wish a little better than an offshoot of it. */
const OFFSHOOT = 0.8;
/** Genres are listed surest first, and an import can add a long tail of loose ones. */
const MAIN_GENRES = 5;
/** A lone genre mostly marks a one-off by an artist who plays something else, so it does not count as agreeing throughout. */
const LEAST_GENRES = 2;

export const genre = defineField({
  id: "genre",
  schema: wordsSchema,
  merge: "any",
  // A named artist is wanted whatever they are filed under, and sources know more genres than the vocabulary does.
  strength: ({ value }, all, vocabulary) =>
    vocabulary.find("genre", String(value)) && !all.some(isAskedByName) ? "must" : "should",
  facts: ["genres"],
  isReusable: true,
  match({ value, op }, { vocabulary }) {
    // A map of its own, since this runs for every set of genres in the catalogue.
    const known = new Map([[value, 1]]);
    const broader = vocabulary.lineage(value);
    const learn = (own: string): number => {
      // "Jazz rap" is no kind of jazz, but it has a touch of it.
      const affinity = op === "near" && own.split(/[ -]/).includes(value) ? 1 : vocabulary.genreAffinity(own, value);
      known.set(own, OFFSHOOT * affinity);
      return OFFSHOOT * affinity;
    };
    return ({ genres }) => {
      let best = 0;
      let total = 0;
      let counted = 0;
      for (let place = 0; place < genres.length; place++) {
        const name = genres[place] ?? "";
        const own = Math.min(known.get(name) ?? learn(name), place < MAIN_GENRES ? 1 : OFFSHOOT);
        best = Math.max(best, own);
        // Ambient music is no less so for being filed under electronic too.
        if (own > 0 && name !== value && broader.has(name)) continue;
        total += own;
        counted++;
      }
      if (genres.length === 0) return null;
      // A touch of a genre is no better for being all there is.
      return op === "near"
        ? Math.min(best, OFFSHOOT)
        : BEST_SHARE * best + ((1 - BEST_SHARE) * total) / Math.max(counted, LEAST_GENRES);
    };
  },
  name: (value, vocabulary) => vocabulary.label("genre", value),
  evidence: ({ genres }, vocabulary) =>
    genres
      .slice(0, MAIN_GENRES)
      .map((own) => vocabulary.label("genre", own))
      .join(", "),
  labels: { near: "a touch of %" },
  phrases: { is: "% tracks", near: "tracks with a touch of %" },
  praise: (_track, { op, value }, { vocabulary }) =>
    op === "near" && `brings in the ${vocabulary.label("genre", value)} you asked for`,
  implies: ({ op, value }, { vocabulary }) => (op === "is" ? impliedBy(vocabulary.find("genre", value)) : []),
  yieldsTo: (own, newer) => own.op !== "not" && isSubject(newer),
  inputs: {
    genres: { op: "is", description: "Genres, such as shoegaze" },
    blends: { op: "near", description: "Genres to lean towards" },
  },
});
