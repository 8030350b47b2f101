import { expect, test } from "vitest";
import { searchLinks } from "./links";

test("a track is searched for by artist and title on four services", () => {
  expect(searchLinks({ artist: "Portishead", title: "Glory Box" })).toEqual([
    { service: "Spotify", url: "https://open.spotify.com/search/Portishead%20Glory%20Box" },
    { service: "Apple Music", url: "https://music.apple.com/search?term=Portishead%20Glory%20Box" },
    { service: "YouTube Music", url: "https://music.youtube.com/search?q=Portishead%20Glory%20Box" },
    { service: "Bandcamp", url: "https://bandcamp.com/search?q=Portishead%20Glory%20Box" },
  ]);
});

test.each([
  ["AC/DC", "Who Made Who?"],
  ["Earth, Wind & Fire", "#1 + 100%"],
  ["Кино", "Группа крови"],
])("%s stays text in every address", (artist, title) => {
  for (const { url } of searchLinks({ artist, title })) {
    const { pathname, searchParams } = new URL(url);
    const [query = decodeURIComponent(pathname.split("/").at(-1) ?? "")] = searchParams.values();
    expect(query).toBe(`${artist} ${title}`);
  }
});
