import { degree, termField, UNSURE } from "../field";

const VERSIONS = ["live", "remix", "studio"];

/** How a recording is made. Sources mark its version and its lyrics, and nothing else. */
export const quality = termField("quality", {
  merge: "all",
  strength: ({ value }) => (VERSIONS.includes(String(value)) ? "must" : "should"),
  facts: ["version", "explicit", "instrumental", "genres", "moods"],
  isReusable: true,
  match(term, { op }, { vocabulary }) {
    if (term.name === "explicit") return ({ explicit, instrumental }) => (instrumental ? 0 : degree(explicit));
    if (VERSIONS.includes(term.name)) return ({ version }) => Number(version === term.name);
    if (op !== "not") return null;
    // A ban still has the genres and the mood that go with it to go by.
    const isKind = (genre: string): boolean => term.genres.some((other) => vocabulary.isKindOf(genre, other));
    return ({ version, genres, moods }) =>
      version === term.name || genres.some(isKind) || moods.some((mood) => mood === term.moods[0]) ? 1 : UNSURE;
  },
  evidence: ({ explicit }) => explicit && "explicit lyrics",
  phrases: { is: "% tracks" },
  spoken: (value) => value,
  doubt: "No source lists that, so I went by what is known of each artist.",
});
