const SEARCHES = [
  { service: "Spotify", address: (query: string) => `https://open.spotify.com/search/${query}` },
  { service: "Apple Music", address: (query: string) => `https://music.apple.com/search?term=${query}` },
  { service: "YouTube Music", address: (query: string) => `https://music.youtube.com/search?q=${query}` },
  { service: "Bandcamp", address: (query: string) => `https://bandcamp.com/search?q=${query}` },
] as const;

export type SearchLink = { service: (typeof SEARCHES)[number]["service"]; url: string };

/** Searches need no account, key or id, so every track has them. */
export function searchLinks(track: { artist: string; title: string }): SearchLink[] {
  const query = encodeURIComponent(`${track.artist} ${track.title}`);
  return SEARCHES.map(({ service, address }) => ({ service, url: address(query) }));
}
