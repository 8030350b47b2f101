import { fold } from "@/lib/music/names";

/** Words match by their first letters, which is stemming enough for short phrases. */
const STEM_LENGTH = 5;

/** Compares a text with each of some documents by rarity-weighted shared words: the cosines, in order. */
export function lexicalRanker(
  documents: readonly string[],
  ignored: ReadonlySet<string> = new Set(),
): (text: string) => number[] {
  const stemmed = documents.map((document) => stemsOf(document, ignored));
  const documentsWith = new Map<string, number[]>();
  for (const [index, stems] of stemmed.entries()) {
    for (const stem of stems) {
      if (!documentsWith.has(stem)) documentsWith.set(stem, []);
      documentsWith.get(stem)?.push(index);
    }
  }
  const squaredWeight = (stem: string): number =>
    Math.log(1 + documents.length / (documentsWith.get(stem)?.length ?? 1)) ** 2;
  const lengthOf = (stems: Set<string>): number =>
    Math.sqrt([...stems].reduce((sum, stem) => sum + squaredWeight(stem), 0)) || 1;
  const lengths = stemmed.map(lengthOf);

  return (text) => {
    const wanted = stemsOf(text, ignored);
    const shared = documents.map(() => 0);
    for (const stem of wanted) {
      const weight = squaredWeight(stem);
      for (const index of documentsWith.get(stem) ?? []) shared[index] = (shared[index] ?? 0) + weight;
    }
    const length = lengthOf(wanted);
    return shared.map((sum, index) => sum / (length * (lengths[index] ?? 1)));
  };
}

function stemsOf(text: string, ignored: ReadonlySet<string>): Set<string> {
  const words = fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.filter((word) => !ignored.has(word)).map((word) => word.slice(0, STEM_LENGTH)));
}
