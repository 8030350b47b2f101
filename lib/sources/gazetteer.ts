export type KnownArtist = { name: string; popularity: number | null };
export type KnownWork = { type: "track" | "album"; title: string; artist: string; popularity: number | null };

/** Instant look-ups of names, blind to case, accents, punctuation and a leading "the". */
export type Gazetteer = {
  /** By name or alias; the better known of two namesakes. */
  artist(name: string): KnownArtist | null;
  /** The artist that a misspelt name most likely means. */
  nearestArtist(name: string): KnownArtist | null;
  /** What an artist is known for, the most typical first. */
  moodsOf(artist: string): string[];
  /** Tracks and albums of that title, best known artist first. With an artist, theirs alone, typos forgiven. */
  works(title: string, artist?: string): KnownWork[];
  /** The well-known song that a misspelt title most likely means. */
  nearestWork(title: string): KnownWork | null;
  /** The catalogue's spelling of a film, series or game. */
  soundtrackTitle(title: string): string | null;
};
