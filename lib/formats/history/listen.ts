export type PlayCount = { artist: string; title: string; plays: number };

/** `playedAt` is as the file spells it, and stands for all of the plays. */
export type Played = PlayCount & { playedAt?: string };

/** Why an entry does not count. A song in a library that was never played is a skip. */
export type LeftOut = "skip" | "not_music" | "unreadable";

/** One entry of an export. */
export type Listen = Played | LeftOut;

/** Spotify's own line between a stream and a skip. Its `skipped` flag is also set in a song's last seconds. */
const SHORTEST_PLAY_MS = 30_000;

export function timedListen(play: Omit<Played, "plays">, msPlayed: number | null): Listen {
  return msPlayed !== null && msPlayed < SHORTEST_PLAY_MS ? "skip" : { ...play, plays: 1 };
}
