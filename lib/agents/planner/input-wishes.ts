import type { Role, Wish } from "@/lib/contracts/wish";
import { describeYears } from "@/lib/music/eras";
import type { Work } from "@/lib/music/track";
import type { TermKind, Vocabulary } from "@/lib/music/vocabulary";
import type { Inputs } from "@/lib/toolbox/inputs";

/** The reverse of `inputsOf`: the wishes that a tool's input stands for, and the words that are in no vocabulary. */
export function wishesOfInputs(inputs: Inputs, vocabulary: Vocabulary): { known: Wish[]; unknown: Wish[] } {
  const unknown: Wish[] = [];
  const terms = (type: TermKind, phrases: string[] = [], role: Role = "want"): Wish[] =>
    phrases.flatMap((phrase) => {
      // Sources know more genres than the vocabulary does.
      const value = type === "genre" ? vocabulary.genreName(phrase) : vocabulary.find(type, phrase)?.name;
      if (!value) unknown.push({ type, role, value: phrase });
      return value ? { type, role, value } : [];
    });
  const known = [
    ...artists("want", inputs.artists),
    ...artists("like", inputs.likeArtists),
    ...works("track", "want", inputs.songs),
    ...works("track", "like", inputs.likeSongs),
    ...works("album", "want", inputs.albums),
    ...terms("genre", inputs.genres),
    ...terms("genre", inputs.blends, "blend"),
    ...terms("mood", inputs.moods),
    ...terms("activity", inputs.activities),
    ...terms("theme", inputs.themes),
    ...terms("place", inputs.places),
    ...terms("language", inputs.languages),
    ...(inputs.years ?? []).map((years): Wish => ({ type: "era", role: "want", value: describeYears(years), years })),
  ];
  return { known, unknown };
}

function artists(role: Role, names: string[] = []): Wish[] {
  return names.map((value) => ({ type: "artist", role, value }));
}

function works(type: "track" | "album", role: Role, named: Work[] = []): Wish[] {
  return named.map(({ title, artist }) => ({ type, role, value: title, artist: artist ?? undefined }));
}
