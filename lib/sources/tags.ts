import { describeYears } from "@/lib/music/eras";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { SoundQuery, Weights } from "./source";

/** A listeners' tag and its votes, where the service counts them. */
export type Tag = { name: string; count?: number | null };
export type TagFacts = Pick<Track, "genres" | "moods" | "voice" | "instrumental">;

/** A word to search by, and what is then known of every track that it finds. */
export type SearchTag = { text: string; facts: Partial<Pick<Track, "genres" | "moods" | "themes">> };

/** With less than this share of the top tag's votes, a tag is somebody's whim. */
const WEAKEST_SHARE = 0.1;
const MOST = { genres: 5, moods: 4 };
/** Below this, a genre, mood or theme is too faint a wish to spend a request on. */
const WORTH_A_SEARCH = 0.3;

/** What tags say in the vocabulary's terms. The rest, such as "seen live", is dropped. */
export function readTags(tags: readonly Tag[], vocabulary: Vocabulary): TagFacts {
  const top = Math.max(0, ...tags.map(({ count }) => count ?? 1));
  const strong = tags
    .filter(({ count }) => (count ?? top) > 0 && (count ?? top) >= top * WEAKEST_SHARE)
    .toSorted((a, b) => (b.count ?? 0) - (a.count ?? 0));
  const named = (kind: "genre" | "mood" | "voice"): string[] => [
    ...new Set(strong.flatMap(({ name }) => vocabulary.find(kind, name)?.name ?? [])),
  ];
  const voices = named("voice");
  const isSung = voices.some((voice) => voice !== "instrumental");
  return {
    genres: named("genre").slice(0, MOST.genres),
    moods: named("mood").slice(0, MOST.moods),
    voice: voiceAmong(voices),
    instrumental: isSung ? false : voices.includes("instrumental") || null,
  };
}

function voiceAmong(voices: string[]): TagFacts["voice"] {
  const [one = null, another] = (["female", "male", "mixed"] as const).filter((voice) => voices.includes(voice));
  return another ? "mixed" : one;
}

/** The words that stand for a sound, the most telling first: its top genre, theme, occasion and mood. */
export function searchTags({ genres, themes, words, moods }: SoundQuery): SearchTag[] {
  const topOf = (weights: Weights, kind: keyof SearchTag["facts"]): SearchTag[] =>
    [...weights]
      .filter(([, weight]) => weight >= WORTH_A_SEARCH)
      .sort(([, a], [, b]) => b - a)
      .slice(0, 1)
      .map(([text]) => ({ text, facts: { [kind]: [text] } }));
  const occasions = words.filter((word) => !themes.has(word)).slice(0, 1);
  const [genre, said] = [topOf(genres, "genres"), [...topOf(themes, "themes"), ...occasions.map(bare)]];
  // An occasion only implies its genres, so then the listener's own word comes first.
  const isGenreAsked = Math.max(...genres.values()) >= 1;
  return [...(isGenreAsked ? [...genre, ...said] : [...said, ...genre]), ...topOf(moods, "moods")];
}

/** A decade or a year as people tag it: "90s", "2010s", "1977". Null for any other span. */
export function eraTag({ years: [first] }: SoundQuery): SearchTag | null {
  const text = first ? describeYears(first).replace(/^19(?=[5-9]0s)/, "") : "";
  return /^\d+s?$/.test(text) ? bare(text) : null;
}

function bare(text: string): SearchTag {
  return { text, facts: {} };
}
