import { isCompilation, isLaterEdition } from "@/lib/music/versions";

/** Earlier dates stand for "unknown": 0000, 1900, and 1905, which is what a spreadsheet makes of a bare year. */
const FIRST_YEAR = 1910;
/** Remasters and deluxe editions came with the CD. */
const FIRST_REISSUES = 1985;
const REMASTER_YEAR = /\b(\d{4}) (?:- )?(?:digital )?remaster|\bremaster(?:ed|izado)?(?: version| in| en)? (\d{4})\b/i;

export type Release = { year: number | null; title: string; album: string; albumType: string; reissue: boolean };

/**
 * The year of a row, unless it is a placeholder or dates a reissue or compilation.
 * Services often give a remaster its original's date, which shows when that lies well before the remaster.
 */
export function originalYear({ year, title, album, albumType, reissue }: Release): number | null {
  if (year === null || year < FIRST_YEAR || year > new Date().getFullYear() + 1) return null;
  if (isCompilation(`${album} ${albumType}`)) return null;
  if (!reissue && !isLaterEdition(album)) return year;
  const [, before, after] = REMASTER_YEAR.exec(`${title} | ${album}`) ?? [];
  const remastered = before ?? after;
  return year < (remastered ? Number(remastered) - 1 : FIRST_REISSUES) ? year : null;
}
