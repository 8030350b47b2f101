import type { Span } from "@/lib/contracts/understanding";
import { isSmallTalk } from "../intent";
import type { Knowledge } from "../knowledge";
import { Line } from "../line";
import { isWord, spanOf } from "../tokens";

type Soundtrack = { title: string; span: Span };

const LONGEST_TITLE = 7;

/** The film, series or game in "music from Interstellar" or "the Zelda soundtrack", if the catalogue knows it. */
export function findSoundtrack(text: string, line: Line, { cues, gazetteer, lexicon }: Knowledge): Soundtrack | null {
  const { soundtrack, soundtrackWord } = cues.preferences.marks;
  if (!line.has(soundtrackWord)) return null;
  const termEnds = new Map(lexicon.match(line).map(({ from, to }) => [from, to]));
  for (let from = 0; from < line.units.length; from++) {
    for (let to = Math.min(line.units.length, from + LONGEST_TITLE); to > from; to--) {
      const units = line.units.slice(from, to);
      const span = spanOf(units);
      if (termEnds.get(from) === to || ![units[0], units.at(-1)].every((unit) => unit && isWord(unit))) continue;
      const title = gazetteer.soundtrackTitle(text.slice(...span));
      if (!title || !line.fits({ from, to }, soundtrack) || units.every(({ key }) => isSmallTalk(key, cues))) continue;
      const meansOther = gazetteer.artist(title) !== null || new Line(units).has(cues.eras.lastYears);

      if (!meansOther || line.has(cues.preferences.marks.screenWord)) return { title, span };
    }
  }
  return null;
}
