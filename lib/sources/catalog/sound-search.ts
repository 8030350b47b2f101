import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { SoundQuery } from "../source";
import { BestOf } from "./best-of";
import type { Shelf } from "./shelf";
import { layOutSounds, type SoundColumns } from "./sound-columns";
import { SoundScores } from "./sound-scores";

/** How many acts to try for each track wanted. The later rounds run only when the caller refuses most. */
const ROUNDS = [2, 15, 100];

export class SoundSearch {
  private readonly columns: SoundColumns;

  constructor(
    private readonly shelf: Shelf,
    private readonly vocabulary: Vocabulary,
  ) {
    this.columns = layOutSounds(shelf, vocabulary);
  }

  /** The tracks that best answer a sound, one for each artist. */
  find(query: SoundQuery): Track[] {
    const scores = new SoundScores(this.columns, query, this.vocabulary);
    const found: { track: Track; score: number }[] = [];
    let tried = 0;
    for (const round of ROUNDS) {
      const acts = this.bestActs(scores, round * query.limit);
      for (const { item: act, score: ceiling } of acts.slice(tried)) {
        const pick = this.bestAccepted(act, scores, query);
        if (pick) found.push(pick);
        // No act further down can do better than its best track.
        if (found.filter(({ score }) => score >= ceiling).length >= query.limit) break;
      }
      tried = acts.length;
      if (found.length >= query.limit || tried < round * query.limit) break;
    }
    return found
      .sort((a, b) => b.score - a.score)
      .slice(0, query.limit)
      .map(({ track }) => track);
  }

  private bestActs(scores: SoundScores, count: number): readonly { item: number; score: number }[] {
    const { start } = this.columns;
    const best = new BestOf<number>(count);
    for (let act = 0; act < this.shelf.acts.length; act++) {
      if (scores.isHopeless(act)) continue;
      let top = Number.NEGATIVE_INFINITY;
      for (let at = start[act] ?? 0, end = start[act + 1] ?? 0; at < end; at++) top = Math.max(top, scores.ofTrack(at));
      if (top > Number.NEGATIVE_INFINITY) best.offer(act, top + scores.ofAct(act, this.shelf.acts));
    }
    return best.ranked();
  }

  private bestAccepted(act: number, scores: SoundScores, query: SoundQuery): { track: Track; score: number } | null {
    const { start, row } = this.columns;
    const first = start[act] ?? 0;
    const tracks = [...row.subarray(first, start[act + 1])].map((own, offset) => ({
      own,
      score: scores.ofTrack(first + offset),
    }));
    for (const { own, score } of tracks
      .filter(({ score }) => Number.isFinite(score))
      .sort((a, b) => b.score - a.score)) {
      const track = this.shelf.trackAt(own);
      if (query.accepts(track)) return { track, score: score + scores.ofAct(act, this.shelf.acts) };
    }
    return null;
  }
}
