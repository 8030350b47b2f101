import { describeYears, EARLIEST_YEAR, LATEST_YEAR, type Years } from "@/lib/music/eras";
import type { Cues } from "../cues";
import type { Hit, Line } from "../line";
import type { Mention } from "../mention";
import type { TermMatch } from "./lexicon";

/** The years of a decade that "early", "mid" and "late" stand for. */
const PARTS: Record<string, Years> = {
  early: { from: 0, to: 4 },
  mid: { from: 3, to: 7 },
  late: { from: 5, to: 9 },
};

/** Years, decades and ranges: "1994", "the late 80s", "70s to 90s", "before 2000", "the last five years". */
export function findDates(line: Line, cues: Cues, thisYear: number): Mention[] {
  const dated = line
    .find(cues.eras.dated)
    .filter((hit) => !line.fits(hit, cues.eras.notADate))
    .map((hit) => era(hit, datedYears(hit, cues, thisYear)));
  const counted = line.find(cues.eras.lastYears).map((hit) => {
    const { count = "" } = hit.groups;
    return era(hit, { from: thisYear - (cues.words.numbers.get(count) ?? Number(count)), to: thisYear });
  });
  return [...dated, ...counted];
}

/** Words that date by the clock: "recent", "last year", "old". */
export function findRelativeEras(line: Line, cues: Cues, thisYear: number): Mention[] {
  return cues.eras.relative.flatMap(({ say, fromAgo, toAgo }) =>
    line
      .find(say)
      .map((hit) =>
        era(hit, { from: fromAgo === undefined ? EARLIEST_YEAR : thisYear - fromAgo, to: thisYear - toAgo }),
      ),
  );
}

/** A named era as a limit: "before the disco era", "the 20th century onwards". Any other term stays as it is. */
export function asLimit({ mention, ...stretch }: TermMatch, line: Line, cues: Cues): Mention {
  const { before, after, since } = cues.eras.limits;
  if (mention.type !== "era" || !mention.years) return mention;
  const { from, to } = mention.years;
  if (from > EARLIEST_YEAR && line.fits(stretch, before)) return era(mention, { from: EARLIEST_YEAR, to: from - 1 });
  if (line.fits(stretch, after)) return era(mention, { from: to + 1, to: LATEST_YEAR });
  return line.fits(stretch, since) ? era(mention, { from, to: LATEST_YEAR }) : mention;
}

function era({ span }: Pick<Hit, "span">, years: Years): Mention {
  return { type: "era", value: describeYears(years), span, years, confidence: 0.95 };
}

function datedYears({ groups }: Hit, cues: Cues, thisYear: number): Years {
  const yearsOf = (date: string): Years => readDate(date, cues.eras.decades, thisYear);
  const first = yearsOf(groups.first ?? "");
  // "1991-94" leaves the century out.
  const end = /^\d{4} \d\d$/.test(`${groups.first} ${groups.second}`)
    ? `${groups.first?.slice(0, 2)}${groups.second}`
    : groups.second;
  const second = end ? yearsOf(end) : first;
  const years = { from: Math.min(first.from, second.from), to: Math.max(first.to, second.to) };
  if (groups.before) return { from: EARLIEST_YEAR, to: years.from - 1 };
  if (groups.until || groups.orEarlier) return { from: EARLIEST_YEAR, to: years.to };
  if (groups.after) return { from: years.to + 1, to: LATEST_YEAR };
  if (groups.since || groups.orLater) return { from: years.from, to: LATEST_YEAR };
  return years;
}

function readDate(date: string, decades: ReadonlyMap<string, number>, thisYear: number): Years {
  const words = date.split(" ").filter((word) => word !== "s");
  const last = words.at(-1) ?? "";
  const number = decades.get(last) ?? Number.parseInt(last, 10);
  const start = number >= 100 ? number : number + (2000 + number <= thisYear ? 2000 : 1900);
  if (/(?:\d{4}|[1-9]|' \d\d)$/.test(date)) return { from: start, to: start };
  // "The 1800s" are a century, "the 2000s" a decade.
  if (start % 100 === 0 && start < 1900) return { from: start, to: start + 99 };
  const parts = words.flatMap((word) => PARTS[word] ?? []);
  return { from: start + (parts[0]?.from ?? 0), to: start + (parts.at(-1)?.to ?? 9) };
}
