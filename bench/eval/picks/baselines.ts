import type { FileArtist } from "./world";

export type Baseline = (seed: FileArtist) => string[];

/** Simple recommenders over the imported file alone, each naming three artists. */
export function baselinesOver(artists: FileArtist[]): Record<"popular" | "genres" | "popularGenres", Baseline> {
  const counts = new Map<string, number>();
  for (const genre of artists.flatMap(({ genres }) => genres)) counts.set(genre, (counts.get(genre) ?? 0) + 1);
  const squaredRarity = (genre: string): number => Math.log(artists.length / (counts.get(genre) ?? 1)) ** 2;
  const dot = (a: string[], b: string[]): number =>
    a.reduce((sum, genre) => sum + (b.includes(genre) ? squaredRarity(genre) : 0), 0);
  const cosine = (a: FileArtist, b: FileArtist): number => {
    const shared = dot(a.genres, b.genres);
    return shared && shared / Math.sqrt(dot(a.genres, a.genres) * dot(b.genres, b.genres));
  };
  const bestBy =
    (score: (seed: FileArtist, other: FileArtist) => number): Baseline =>
    (seed) =>
      artists
        .map((other) => ({ name: other.name, score: other === seed ? 0 : score(seed, other) }))
        .filter((other) => other.score > 0)
        .sort((a, b) => b.score - a.score)
        .slice(0, 3)
        .map(({ name }) => name);
  return {
    popular: bestBy((_seed, other) => other.popularity),
    genres: bestBy(cosine),
    popularGenres: bestBy((seed, other) => cosine(seed, other) * other.popularity),
  };
}
