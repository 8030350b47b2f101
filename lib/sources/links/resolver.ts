import { parseTitle } from "@/lib/music/versions";
import { songInVideo } from "@/lib/music/video-title";
import type { DeezerClient } from "../deezer/client";
import type { Linked, LinkResolver, SearchContext } from "../source";
import type { DeezerShare } from "./deezer-share";
import type { OEmbed } from "./oembed";
import { parseLink } from "./parse";

/** Null stands for a site that may not be asked. */
export type LinkSites = {
  deezer: DeezerClient | null;
  deezerShare: DeezerShare | null;
  spotify: OEmbed | null;
  youtube: OEmbed | null;
};

export function createLinkResolver({ deezer, deezerShare, spotify, youtube }: LinkSites): LinkResolver {
  return async (pasted, context) => {
    const link = parseLink(pasted);
    switch (link?.site) {
      case undefined:
        return null;
      case "lastfm":
        return link.linked;
      case "deezer":
        return deezer && onDeezer(deezer, link.type, Number(link.id), context);
      case "deezer-share": {
        const page = parseLink((await deezerShare?.(link.code, context)) ?? "");
        return deezer && page?.site === "deezer" ? onDeezer(deezer, page.type, Number(page.id), context) : null;
      }
      case "spotify": {
        const embed = await spotify?.(`https://open.spotify.com/${link.type}/${link.id}`, context);
        return embed ? linked(link.type, embed.title, embed.author_name ?? null) : null;
      }
      case "youtube": {
        const embed = await youtube?.(`https://www.youtube.com/watch?v=${link.id}`, context);
        return embed ? { type: "track", ...songInVideo(embed.title, embed.author_name ?? null) } : null;
      }
    }
  };
}

async function onDeezer(
  client: DeezerClient,
  type: Linked["type"],
  id: number,
  context: SearchContext,
): Promise<Linked | null> {
  if (type === "artist") {
    const artist = await client.artist(id, context, "name");
    return artist && linked(type, artist.name, null);
  }
  const work = await client[type](id, context, "name");
  return work && linked(type, work.title, work.artist.name);
}

function linked(type: Linked["type"], name: string, artist: string | null): Linked {
  return type === "artist" ? { type, name, artist: null } : { type, name: parseTitle(name).song, artist };
}
