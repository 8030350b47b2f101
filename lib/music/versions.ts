import { z } from "zod";
import { splitGuests } from "./credits";

export const versionSchema = z.enum(["studio", "live", "remix", "acoustic", "alternate", "imitation", "filler"]);
export type Version = z.infer<typeof versionSchema>;

export type ParsedTitle = {
  /** The title without edition, version or guest remarks. */
  song: string;
  version: Version;
  guests: string[];
  /** The remark says that this is a later edition, so its date is not the song's. */
  reissue: boolean;
};

const IMITATION =
  /\b(?:karaoke|tribute|made (?:famous|popular) by|in the style of|originally performed|backing track)\b/i;
const FILLER = /\b(?:continuous (?:dj )?mix|dj mix|megamix|full album|commentary|interview|skit|interlude)\b/i;
const REISSUE = /\b(?:remaster(?:ed|izado)?|reissue|anniversary|deluxe|expanded|re-?recorded|taylor['’]s version)\b/i;
const SPECIAL_EDITION = /\b(?:legacy|special|collector['’]?s|definitive) edition\b/i;
const COMPILATION =
  /\b(?:greatest|best of|very best|anthology|antolog[ií]a|collection|colecci[oó]n|compilation|essentials?|hits|singles|classics|anthems|retrospective|rarities|lo mejor|20th century masters|complete .{0,40}(?:recordings|sessions|albums))\b|[eé]xitos\b|^(?:the )?(?:ultimate|definitive)\b|^playlist:/i;
const SAME_RECORDING =
  /\b(?:(?:radio|single|album|original|lp|mono|stereo|\d{4}) (?:edit|version|mix)|bonus|mono|stereo|explicit|clean|soundtrack)\b|^(?:from\b.{0,80}["“]|from the |edit$)/i;
/** Stands alone between dashes, as in "Paranoid - 2012 - Remaster". */
const DATE = /^(?:[a-z]{3,9} )?(?:\d{1,2},? )?(?:19|20)\d\d$/i;
const GUESTS = /^(?:feat\.?|ft\.?|featuring|with)\s(.+)$/i;

const VERSION_MARKS: [RegExp, Version][] = [
  [IMITATION, "imitation"],
  [FILLER, "filler"],
  [/^live\b|\blive$|\blive (?:at|in|from|on|version|session)\b|\b(?:ao vivo|en vivo|unplugged)\b/i, "live"],
  [SAME_RECORDING, "studio"],
  [/\b(?:remix|rmx|mix|mixed|dub|rework|bootleg|vip|edit)\b/i, "remix"],
  [/\b(?:acoustic|ac[uú]stic[oa]|stripped)\b/i, "acoustic"],
  [REISSUE, "studio"],
  [/\b(?:demo|take \d+|outtake|instrumental|a cappella|sped up|slowed|version|session|reprise)\b/i, "alternate"],
];

/** A bracketed remark, a remark after a dash, or a bare "feat." tail. Bounded, so matching stays linear. */
const REMARK =
  /[([]([^()[\]]{1,300})[)\]]|\s[-–—]\s((?:(?!\s[-–—]\s)[^()[\]]){1,300})|\s((?:feat|ft)\.\s[^()[\]]{1,300})/gi;
/** Words with single spaces, and no sign that could begin a remark. Most titles are that. */
const BARE_TITLE = /^[^\s([.–—-]+(?: [^\s([.–—-]+)*$/;

export function parseTitle(title: string): ParsedTitle {
  const parsed: ParsedTitle = { song: title, version: "studio", guests: [], reissue: false };
  if (BARE_TITLE.test(title)) return parsed;
  const dates: string[] = [];
  const bare = title.replace(REMARK, (whole, bracketed?: string, dashed?: string, tail?: string) => {
    const remark = (bracketed ?? dashed ?? tail ?? "").trim();
    const guests = GUESTS.exec(remark)?.[1];
    if (guests) {
      parsed.guests.push(...splitGuests(guests));
      return " ";
    }
    const version = VERSION_MARKS.find(([mark]) => mark.test(remark))?.[1];
    if (!version) {
      if (dashed && DATE.test(remark)) dates.push(whole.trimEnd());
      return whole;
    }
    if (parsed.version === "studio") parsed.version = version;
    parsed.reissue ||= REISSUE.test(remark);
    return " ";
  });
  // A date belongs to the title unless it dates an edition or a take.
  const song =
    parsed.reissue || parsed.version !== "studio" ? dates.reduce((rest, date) => rest.replace(date, " "), bare) : bare;
  return { ...parsed, song: song.replace(/\s+/g, " ").trim() || title.trim() };
}

export function isImitator(artistOrAlbum: string): boolean {
  return IMITATION.test(artistOrAlbum);
}

export function isLiveAlbum(album: string): boolean {
  return /^live (?:at|in|from|on)\b|[([]live\b|\b(?:ao vivo|en vivo|unplugged|in concert)\b/i.test(album);
}

/** A reissue or compilation is dated by its own release, which says little about its songs. */
export function isLaterEdition(album: string): boolean {
  return REISSUE.test(album) || SPECIAL_EDITION.test(album) || isCompilation(album);
}

export function isCompilation(album: string): boolean {
  return COMPILATION.test(album);
}
