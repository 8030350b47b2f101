import type { TrackLabel } from "@/lib/contracts/turn";

/** A list to play through. `sessionId` names the session that should hear of each play. */
export type Queue = { id: string; tracks: TrackLabel[]; sessionId: string | null };

/** `previous` and `next` are the nearest tracks that have a preview. */
export type Spin = {
  queue: Queue;
  track: TrackLabel;
  paused: boolean;
  previous: TrackLabel | null;
  next: TrackLabel | null;
};

export type DeckParts = {
  /** Starts a track, or goes on with it if it is the one that is loaded. */
  play(track: TrackLabel, queue: Queue): void;
  pause(): void;
  firstWithPreview(tracks: TrackLabel[]): Promise<TrackLabel | null>;
  show(spin: Spin | null): void;
};

/** What plays, and what comes before and after. It knows nothing of React or of the audio element. */
export class Deck {
  private spin: Spin | null = null;
  private lookingAround: Promise<void> = Promise.resolve();

  constructor(private readonly parts: DeckParts) {}

  play(queue: Queue, track: TrackLabel): void {
    this.parts.play(track, queue);
    this.settle({ queue, track, paused: false, previous: null, next: null });
  }

  resume(): void {
    if (this.spin) this.play(this.spin.queue, this.spin.track);
  }

  pause(): void {
    this.parts.pause();
    this.change({ paused: true });
  }

  toggle(): void {
    if (this.spin?.paused) this.resume();
    else this.pause();
  }

  /** Says whether there was a track to go to. */
  async skip(direction: "previous" | "next"): Promise<boolean> {
    await this.lookingAround;
    const track = this.spin?.[direction];
    if (this.spin && track) this.play(this.spin.queue, track);
    return Boolean(track);
  }

  /** For a track that has ended or would not play. */
  async moveOn(): Promise<void> {
    if (!(await this.skip("next"))) this.pause();
  }

  /** Takes in a change to the list that is playing. A track that was taken off it plays to its end. */
  follow(queue: Queue): void {
    if (this.spin?.queue.id !== queue.id) return;
    const { track } = this.spin;
    const stays = queue.tracks.some(({ id }) => id === track.id);
    const tracks = stays ? queue.tracks : queue.tracks.toSpliced(placeOf(this.spin), 0, track);
    this.settle({ ...this.spin, queue: { ...queue, tracks } });
  }

  /** For what the browser does by itself, as when headphones are pulled out. */
  change(change: Partial<Spin>): void {
    this.show(this.spin && { ...this.spin, ...change });
  }

  close(): void {
    this.parts.pause();
    this.show(null);
  }

  private settle(spin: Spin): void {
    this.show(spin);
    this.lookingAround = this.lookAround(spin);
  }

  private async lookAround(spin: Spin): Promise<void> {
    const { queue, track } = spin;
    const [previous, next] = await Promise.all([
      this.parts.firstWithPreview(queue.tracks.slice(0, placeOf(spin)).toReversed()),
      this.parts.firstWithPreview(queue.tracks.slice(placeOf(spin) + 1)),
    ]);
    if (this.spin?.queue === queue && this.spin.track === track) this.change({ previous, next });
  }

  private show(spin: Spin | null): void {
    this.spin = spin;
    this.parts.show(spin);
  }
}

function placeOf({ queue, track }: Spin): number {
  return queue.tracks.findIndex(({ id }) => id === track.id);
}
