import { EARLIEST_YEAR, LATEST_YEAR, type Years } from "@/lib/music/eras";
import type { ValueOf } from "../encoder/labels";
import { inDigits, numbersIn } from "./numbers";

type Wording = ValueOf<"era">;

/** The years of a decade that each part stands for. */
const PARTS: Record<string, Years> = { early: { from: 0, to: 4 }, mid: { from: 3, to: 7 }, late: { from: 5, to: 9 } };
const YEARS_AGO = { recent: 3, modern: 12, old: 20, around: 2 };
/** In years. */
const UNITS: [RegExp, number][] = [
  [/d[eé]cad|décenn|jahrzehnt/i, 10],
  [/month|\bmes|mois|monat/i, 1 / 12],
  [/week|\bdays?\b/i, 1 / 52],
];
const DATE =
  /(?<parts>(?:(?:early|mid|late)\W+(?:to\W+)?){0,2})(?<!\d)(?<digits>\d{4}|\d\d)(?!\d)(?<plural>['’]?s\b|ern?)?/g;

/** The years that an era's words stand for. The encoder says how they are worded, and `named` is an era among them. */
export function yearsOf(text: string, wording: string | null, named?: Years): Years | null {
  const now = new Date().getFullYear();
  const [count] = numbersIn(text).map(Math.ceil);
  const unit = UNITS.find(([words]) => words.test(text))?.[1] ?? 1;
  const span = Math.ceil((count ?? 1) * unit);
  const own = wording as Wording;
  const isCounted = (own === "last" || own === "ago") && span < 100 && !/\ds\b/.test(text);
  const dates = isCounted ? undefined : (datesIn(text, own, now) ?? named);
  if (dates) return bounded(dates, own);

  const relative: Partial<Record<Wording, Years>> = {
    last: { from: now - (count || unit !== 1 ? span : YEARS_AGO.recent), to: now },
    ago: { from: now - span - 1, to: now - span + 1 },
    "this-year": { from: now, to: now },
    "last-year": { from: now - 1, to: now - 1 },
    recent: { from: now - YEARS_AGO.recent, to: now },
    modern: { from: now - YEARS_AGO.modern, to: now },
    old: { from: EARLIEST_YEAR, to: now - YEARS_AGO.old },
  };
  return relative[own] ?? null;
}

function bounded({ from, to }: Years, wording: Wording): Years {
  if (wording === "before" && from > EARLIEST_YEAR) return { from: EARLIEST_YEAR, to: from - 1 };
  if (wording === "until") return { from: EARLIEST_YEAR, to };
  if (wording === "after" && to < LATEST_YEAR) return { from: to + 1, to: LATEST_YEAR };
  if (wording === "since") return { from, to: LATEST_YEAR };
  return wording === "around" && from === to
    ? { from: from - YEARS_AGO.around, to: to + YEARS_AGO.around }
    : { from, to };
}

/** From the earliest of the years and decades named to the latest. */
function datesIn(text: string, wording: Wording, now: number): Years | null {
  const digits = inDigits(
    text.replace(/\b(?:n[oa]ughties|aughts|two thousands)\b/i, "2000s").replace(/t(?:ie)s\b/gi, "ty s"),
  )
    .replace(/(?<=\d) s\b/g, "s")
    .replace(/\b(19|20) (\d\d)(?!\d)/g, "$1$2");
  if (/\d(?:st|th) century/.test(digits)) return null;
  const dates = [...digits.matchAll(DATE)].map(
    ({ groups: { parts = "", digits: own = "", plural } = {} }, index, all): Years => {
      const number = Number(own);
      const year = own.length === 4 ? number : number + (2000 + number <= now ? 2000 : 1900);
      // "Años 80" has no plural, and "1975-80" is no decade.
      const isDecade = year % 10 === 0 && (plural || (own.length === 2 && !/^\d{4}$/.test(all[index - 1]?.[0] ?? "")));
      if (!isDecade) return { from: year, to: year };
      // "The 1800s" are a century, "the 2000s" a decade.
      if (year % 100 === 0 && year < 1900) return { from: year, to: year + 99 };
      const named = (parts.match(/early|mid|late/g) ?? (all.length === 1 ? [wording] : [])).flatMap(
        (part) => PARTS[part] ?? [],
      );
      return { from: year + (named[0]?.from ?? 0), to: year + (named.at(-1)?.to ?? 9) };
    },
  );
  const real = dates.filter(({ from, to }) => from >= EARLIEST_YEAR && to <= LATEST_YEAR);
  return real.length > 0
    ? { from: Math.min(...real.map(({ from }) => from)), to: Math.max(...real.map(({ to }) => to)) }
    : null;
}
