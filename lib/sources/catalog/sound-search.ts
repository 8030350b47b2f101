import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { SoundQuery } from "../source";
import type { Scored } from "./best-of";
import { layOutSounds, type SoundColumns } from "./sound-columns";
import { SoundScores } from "./sound-scores";
import type { CatalogTables } from "./tables";

/** How many artists to try for each track wanted. The later rounds run only when the caller refuses most. */
const ROUNDS = [2, 15, 100];

export class SoundSearch {
  private readonly columns: SoundColumns;

  constructor(
    private readonly tables: CatalogTables,
    private readonly vocabulary: Vocabulary,
  ) {
    this.columns = layOutSounds(tables, vocabulary);
  }

  /** The tracks that best answer a sound, one for each artist. */
  find(query: SoundQuery): Track[] {
    const scores = new SoundScores(this.columns, query, this.vocabulary);
    const found: { track: Track; score: number }[] = [];
    let tried = 0;
    for (const round of ROUNDS) {
      const artists = scores.bestArtists(this.tables.artists, round * query.limit);
      for (const { item: entry, score: ceiling } of artists.slice(tried)) {
        const pick = this.bestAccepted(entry, scores, query);
        if (pick) found.push(pick);
        // No artist further down can do better than its best track.
        if (found.filter(({ score }) => score >= ceiling).length >= query.limit) break;
      }
      tried = artists.length;
      if (found.length >= query.limit || tried < round * query.limit) break;
    }
    return found
      .sort((a, b) => b.score - a.score)
      .slice(0, query.limit)
      .map(({ track }) => track);
  }

  private bestAccepted(entry: number, scores: SoundScores, query: SoundQuery): { track: Track; score: number } | null {
    const { start, row } = this.columns;
    const rows: Scored<number>[] = [];
    for (let at = start[entry] ?? 0; at < (start[entry + 1] ?? 0); at++) {
      const score = scores.ofTrack(at);
      if (Number.isFinite(score)) rows.push({ item: row[at] ?? 0, score });
    }
    for (const { item, score } of rows.sort((a, b) => b.score - a.score)) {
      const track = this.tables.trackAt(item);
      if (query.accepts(track)) return { track, score: score + scores.ofArtist(entry, this.tables.artists) };
    }
    return null;
  }
}
