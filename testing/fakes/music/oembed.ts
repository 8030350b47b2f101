import type { FakeOptions } from "../server";
import { type FakeService, startFakeService } from "./service";
import type { Song, World } from "./world";

/** The address that a listener would paste for a song. */
export function linkTo(site: "spotify" | "youtube" | "deezer", { id }: Song): string {
  return {
    spotify: `https://open.spotify.com/track/${String(id).padStart(22, "0")}`,
    youtube: `https://www.youtube.com/watch?v=${String(id).padStart(11, "0")}`,
    deezer: `https://www.deezer.com/track/${id}`,
  }[site];
}

/** Spotify names only the title. YouTube gives whatever the uploader typed. */
export function startFakeOEmbed(site: "spotify" | "youtube", world: World, options: FakeOptions): Promise<FakeService> {
  return startFakeService(
    ({ url }) => {
      const song = world.songs.find((one) => linkTo(site, one) === url.searchParams.get("url"));
      if (url.pathname !== "/oembed" || !song) return { status: site === "youtube" ? 400 : 404, body: "Bad Request" };
      const video = { title: `${song.act.name} - ${song.title} (Official Video)`, author_name: "Harbour Records" };
      return { json: site === "youtube" ? video : { title: song.title, provider_name: "Spotify" } };
    },
    null,
    options,
  );
}
