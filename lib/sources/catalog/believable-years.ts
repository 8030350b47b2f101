import { EARLIEST_YEAR, LATEST_YEAR, type Years } from "@/lib/music/eras";
import type { Vocabulary } from "@/lib/music/vocabulary";

/** How far outside what is known of an artist an imported date may lie. Beyond, it is probably a reissue's. */
export const REISSUE_GAP = 8;
const REVIVAL = /\b(?:revival|neo|nu|modern|retro)\b/;

/** When an imported artist can have recorded, going by their genres and by the dates that the import gives them. */
export function believableYears(vocabulary: Vocabulary, genres: readonly string[], dates: readonly number[]): Years {
  const starts = genres.map((genre) => startOf(vocabulary, genre));
  const end = endOfHeyday(vocabulary, genres, dates);
  const isLaterAct = end === null || starts.some((start) => start > end) || genres.some((genre) => REVIVAL.test(genre));
  return {
    from: starts.length > 0 ? Math.min(...starts) - REISSUE_GAP : EARLIEST_YEAR,
    to: isLaterAct ? LATEST_YEAR : end + REISSUE_GAP,
  };
}

/** A genre with no first year of its own has that of the nearest broader one. */
function startOf(vocabulary: Vocabulary, genre: string): number {
  const lineage = [...vocabulary.lineage(genre)].map((name) => vocabulary.find("genre", name));
  return lineage.find((term) => term?.began !== undefined)?.began ?? EARLIEST_YEAR;
}

/** A style that new acts still take up dates only those who have a record from its heyday. */
function endOfHeyday(vocabulary: Vocabulary, genres: readonly string[], dates: readonly number[]): number | null {
  const ends = genres.flatMap((genre) => {
    const { faded, living } = vocabulary.find("genre", genre) ?? {};
    return faded !== undefined && (!living || dates.some((year) => year <= faded)) ? [faded] : [];
  });
  return ends.length > 0 ? Math.max(...ends) : null;
}
