import { decodeHTML } from "entities";
import { z } from "zod";
import { oneLine } from "@/lib/music/prose";
import { songInVideo, TOPIC } from "@/lib/music/video-title";
import { split } from "../streams";
import type { Text } from "../text";
import type { Listen } from "./listen";

type View = { product: string; video: string | null; channel: string | undefined; playedAt: string | undefined };

/** In JSON, Google Takeout wraps each title in a sentence of the account's language. */
const WATCHED = [
  /^(?:Watched|Vous avez regardé|Has visto|Viste|Hai guardato|Você assistiu a|Assistiu a|Assistiu|Obejrzano:) (.+)/,
  /^(?:Angesehen:|Bekeken|Вы посмотрели|Посмотрели|Просмотрено:?|Переглянуто:) (.+)/,
  /^(.+) (?:angesehen|を視聴しました|시청함)$/,
];
/** The channel of songs whose artist YouTube does not name. */
const NO_ARTIST = "Release - Topic";

const HTML_ENTRY = '<div class="outer-cell';
const HTML_PRODUCT = /mdl-typography--title">([^<]*)/;
const HTML_LINKS = /watch\?v=[^">]{0,200}">([^<]*)<\/a>[^<]*<br>\s*<a [^>]{0,200}>([^<]*)<\/a><br>([^<]*)/;

export const youTubeEntrySchema = z
  .object({
    header: z.string(),
    title: z.string().transform(oneLine),
    subtitles: z.array(z.object({ name: z.string() })).default([]),
    time: z.string().optional(),
  })
  .transform(({ header, title, subtitles, time }) => {
    const video = WATCHED.map((sentence) => sentence.exec(title)?.[1]).find(Boolean) ?? null;
    return listenOf({ product: header, video, channel: subtitles[0]?.name, playedAt: time });
  });

/** Takeout's default format: one long page of blocks that are all alike. */
export async function* youTubeHtmlListens(text: Text): AsyncIterable<Listen[]> {
  for await (const blocks of split(text, HTML_ENTRY)) {
    yield blocks.flatMap((block) => {
      const product = HTML_PRODUCT.exec(block)?.[1];
      const [, video = null, channel, playedAt] =
        HTML_LINKS.exec(block)?.map((part) => oneLine(decodeHTML(part))) ?? [];
      return product ? [listenOf({ product: decodeHTML(product), video, channel, playedAt })] : [];
    });
  }
}

/** Adverts, searches and removed videos have no channel. */
function listenOf({ product, video, channel, playedAt }: View): Listen {
  if (!channel || (oneLine(product) !== "YouTube Music" && !TOPIC.test(channel))) return "not_music";
  if (!video || channel === NO_ARTIST) return "unreadable";
  const { name, artist } = songInVideo(video, channel);
  return { artist: artist ?? "", title: name, plays: 1, playedAt };
}
