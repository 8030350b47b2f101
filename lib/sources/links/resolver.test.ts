import { expect, test } from "vitest";
import { songInVideo } from "@/lib/music/video-title";
import { freshTurn, startLive } from "@/testing/live-sources";

const ORCHARD = { type: "track", name: "Glass Orchard", artist: "Marrow Lanterns" };

test.each([
  ["https://www.deezer.com/en/track/1000?utm_source=share", ORCHARD],
  ["https://link.deezer.com/s/track1000", ORCHARD],
  ["link.deezer.com/s/artist3?utm_source=share", { type: "artist", name: "Vesper Quay", artist: null }],
  ["https://link.deezer.com/?dest=https%3A%2F%2Fwww.deezer.com%2Ftrack%2F1000", ORCHARD],
  ["https://link.deezer.com/s/playlist5", null],
  ["https://link.deezer.com/s/expired", null],
  ["deezer.com/album/2", { type: "album", name: "Slack Water", artist: "Pale Ferrymen" }],
  ["https://www.deezer.com/artist/3", { type: "artist", name: "Vesper Quay", artist: null }],
  ["https://open.spotify.com/intl-de/track/0000000000000000001000?si=abc", { ...ORCHARD, artist: null }],
  ["spotify:track:0000000000000000001000", { ...ORCHARD, artist: null }],
  ["https://youtu.be/00000001000?t=4", ORCHARD],
  ["https://music.youtube.com/watch?v=00000001000&list=x", ORCHARD],
  ["https://www.last.fm/music/Marrow+Lanterns/_/Glass+Orchard", ORCHARD],
  ["https://www.last.fm/de/music/Ochre+%252B+Ash/Kiln", { type: "album", name: "Kiln", artist: "Ochre + Ash" }],
  ["https://www.last.fm/music/AC%2FDC/+wiki", { type: "artist", name: "AC/DC", artist: null }],
  ["https://www.deezer.com/track/999999", null],
  ["https://www.deezer.com/playlist/5", null],
  ["https://www.youtube.com/watch?v=aaaaaaaaaaa", null],
  ["https://www.last.fm/user/someone", null],
  ["https://", null],
])("%s", async (link, named) => {
  const { live } = await startLive();
  expect(await live.resolveLink(link, freshTurn())).toEqual(named);
});

test("the pasted address is never fetched, and only its id is passed on", async () => {
  const { live, services } = await startLive();
  expect(await live.resolveLink(`${services.deezer.baseUrl}/track/1000`, freshTurn())).toBeNull();
  expect(services.deezer.requests).toEqual([]);
  await live.resolveLink("https://youtu.be/00000001000?si=private", freshTurn());
  expect(services.youtube.requests[0]?.url.href).not.toContain("private");
});

test("a share link's redirect is read and never followed", async () => {
  const { live, services } = await startLive();
  const redirects = [`${services.youtube.baseUrl}/oembed`, "https://link.deezer.com/s/track1000"];
  for (const [index, location] of redirects.entries()) {
    services.deezerLink.override = () => ({ status: 302, headers: { location } });
    expect(await live.resolveLink(`https://link.deezer.com/s/code${index}?from=private`, freshTurn())).toBeNull();
  }
  expect(services.deezerLink.requests.map(({ url }) => url.pathname + url.search)).toEqual(["/s/code0", "/s/code1"]);
  expect(services.youtube.requests).toEqual([]);
});

test("a site that fails is named, and with the catalogue alone none is asked", async () => {
  const { live, services } = await startLive();
  services.youtube.override = () => ({ status: 500 });
  await expect(live.resolveLink("https://youtu.be/00000001000", freshTurn())).rejects.toMatchObject({
    label: "YouTube",
  });
  const alone = await startLive({ sources: ["catalog"] });
  expect(await alone.live.resolveLink("https://youtu.be/00000001000", freshTurn())).toBeNull();
  expect(alone.services.youtube.requests).toEqual([]);
});

test.each([
  ["Tin Halo - Remastered 2021", "Marrow Lanterns - Topic"],
  ["Tin Halo [Official Audio]", "Marrow Lanterns Official"],
  ['Marrow Lanterns ft. Odalys Fenwick – "Tin Halo" | Dock Sessions', "Someone"],
  ["Marrow Lanterns - Tin Halo (Lyrics) (Live)", null],
])("reads the video %s", (title, channel) => {
  expect(songInVideo(title, channel)).toEqual({ artist: ORCHARD.artist, name: "Tin Halo" });
});
