import { splitCredit } from "./credits";
import { parseTitle } from "./versions";

const PROMOTION =
  /\s*[([][^()[\]]{0,60}\b(?:official|video|audio|lyrics?|visuali[sz]er|hd|hq|4k|m\/?v)\b[^()[\]]{0,60}[)\]]|\s\|.*$|\s(?:-\s)?official (?:music |lyric )?(?:video|audio|m\/?v)$/gi;
/** YouTube makes such a channel for each artist, and titles its videos with the bare song. */
export const TOPIC = / [-–] Topic$/;

/** The song in a video's title: "Artist - Song (Official Video)", or the song alone on the artist's channel. */
export function songInVideo(title: string, channel: string | null): { name: string; artist: string | null } {
  const plain = title.replace(PROMOTION, "").trim() || title;
  const [credit = "", ...rest] = plain.split(/\s[-–—]\s/);
  const isCredited = rest.length > 0 && !TOPIC.test(channel ?? "");
  const artist = isCredited
    ? splitCredit(credit)[0]
    : channel?.replace(TOPIC, "").replace(/\s*(?:VEVO|Official)$/i, "");
  const { song } = parseTitle(isCredited ? rest.join(" - ") : plain);
  return { name: song.replace(/^["“](.+)["”]$/, "$1"), artist: artist || null };
}
