import type { Understanding } from "@/lib/contracts/understanding";
import type { EntityType } from "@/lib/contracts/wish";
import { fold } from "@/lib/music/names";

export const FAMILIES = ["musical", "contextual", "preference", "conversation"] as const;
export type Family = (typeof FAMILIES)[number];

export const FAMILY_OF: Record<EntityType, Family> = {
  artist: "musical",
  track: "musical",
  album: "musical",
  genre: "musical",
  instrument: "musical",
  voice: "musical",
  mood: "contextual",
  activity: "contextual",
  era: "contextual",
  place: "contextual",
  language: "contextual",
  theme: "contextual",
  quality: "preference",
};

/** One thing that a reading says. `subject` is the words that it is about, or the name of a setting. */
export type Finding = { family: Family; subject: string; reading: string; confidence?: number };

export function findingsOf(understanding: Understanding): Finding[] {
  const { entities, relations, references, preferences, facets } = understanding;
  const { likeness, adjustments } = preferences;
  return [
    ...entities.map(({ type, text, role, value, confidence }) => ({
      ...about(text, FAMILY_OF[type], `${role} ${type} ${value}`),
      confidence,
    })),
    ...settings("musical", {
      Works: relations.map(({ work, artist }) => `${work} by ${artist}`).join("; "),
      Soundtrack: preferences.soundtrack,
      Links: preferences.links.join(" "),
    }),
    ...settings("contextual", { "Career period": preferences.period }),
    ...settings("preference", {
      Novelty: preferences.novelty,
      Likeness: likeness && [likeness.closeness, ...likeness.aspects].join(", "),
      "New to me": preferences.newToMe,
      "Deep cuts": preferences.deepCuts,
      Surprise: preferences.surprise,
      Count: preferences.count,
      "Never again": preferences.forever,
    }),
    ...settings("conversation", {
      Intent: understanding.intent,
      Flow: understanding.flow,
      Complexity: understanding.complexity,
      Sides: facets.length > 1 && facets.map(({ text }) => text).join(" | "),
      Correction: preferences.correction,
      Question: understanding.question?.text,
    }),
    ...adjustments.map(({ text, direction, axis, value }) =>
      about(text, "conversation", `${direction} ${value ?? axis}`),
    ),
    ...references.map(({ text, stance, trackIds }) =>
      about(text, "conversation", `${stance}: ${trackIds.join(", ") || "unresolved"}`),
    ),
  ];
}

export type Comparison = { subject: string; model: string; rules: string; differs: boolean };

/** A row for each subject that either speaks of. One that says nothing of it has an empty text. */
export function compare(byModel: Understanding, byRules: Understanding): Comparison[] {
  const [ofModel, ofRules] = [findingsOf(byModel), findingsOf(byRules)];
  const subjects = new Set([...ofModel, ...ofRules].map(({ subject }) => subject));
  return [...subjects].map((subject) => {
    const [model, rules] = [saidOf(subject, ofModel), saidOf(subject, ofRules)];
    return { subject, model, rules, differs: fold(model) !== fold(rules) };
  });
}

function saidOf(subject: string, findings: Finding[]): string {
  const readings = findings.filter((finding) => finding.subject === subject).map(({ reading }) => reading);
  return readings.sort().join("; ");
}

function about(words: string, family: Family, reading: string): Finding {
  return { family, subject: `“${words}”`, reading };
}

function settings(family: Family, values: Record<string, string | number | boolean | null | undefined>): Finding[] {
  return Object.entries(values).flatMap(([subject, value]) =>
    value ? [{ family, subject, reading: value === true ? "yes" : String(value) }] : [],
  );
}
