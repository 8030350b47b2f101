import { fold } from "@/lib/music/names";

/** Words match by their first letters, which is stemming enough for short phrases. */
const STEM_LENGTH = 5;

/** Compares a text with each of some documents by rarity-weighted shared words: the cosines, in order. */
export function lexicalRanker(
  documents: readonly string[],
  ignored: ReadonlySet<string> = new Set(),
): (text: string) => number[] {
  const stemmed = documents.map((document) => stemsOf(document, ignored));
  const counts = new Map<string, number>();
  for (const stem of stemmed.flatMap((stems) => [...stems])) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const weight = (stem: string): number => Math.log(1 + documents.length / (counts.get(stem) ?? 1));
  const lengthOf = (stems: Set<string>): number =>
    Math.sqrt([...stems].reduce((sum, stem) => sum + weight(stem) ** 2, 0)) || 1;
  const lengths = stemmed.map(lengthOf);

  return (text) => {
    const wanted = stemsOf(text, ignored);
    const length = lengthOf(wanted);
    return stemmed.map((stems, index) => {
      const shared = [...stems].reduce((sum, stem) => sum + (wanted.has(stem) ? weight(stem) ** 2 : 0), 0);
      return shared / (length * (lengths[index] ?? 1));
    });
  };
}

function stemsOf(text: string, ignored: ReadonlySet<string>): Set<string> {
  const words = fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.filter((word) => !ignored.has(word)).map((word) => word.slice(0, STEM_LENGTH)));
}
