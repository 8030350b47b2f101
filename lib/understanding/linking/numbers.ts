import * as german from "n2words/de-DE";
import * as english from "n2words/en-US";
import * as spanish from "n2words/es-ES";
import * as french from "n2words/fr-FR";
import * as italian from "n2words/it-IT";
import * as portuguese from "n2words/pt-PT";
import { phraseKey } from "@/lib/music/names";

const LARGEST = 200;
const LONGEST_NUMBER = 4;

/** The library only spells numbers, so this is its table turned round. English comes last, to win a clash. */
const SPELT = new Map<string, number>([
  ...[german, italian, portuguese, french, spanish, english].flatMap(({ toCardinal, toOrdinal }) =>
    Array.from({ length: LARGEST }, (_, index) => index + 1).flatMap((number) =>
      [toCardinal(number), toOrdinal(number)].map((words): [string, number] => [phraseKey(words), number]),
    ),
  ),
  ["dozen", 12],
  ["halfadozen", 6],
  ["hundred", 100],
]);

/** The text in lower case, with its numbers in digits: "twenty-five" is 25, and "two and a half" 2.5. */
export function inDigits(text: string): string {
  const parts = text.toLowerCase().split(/(\p{L}+)/u);
  let result = "";
  for (let from = 0; from < parts.length; from++) {
    const spelling = (length: number): string => phraseKey(parts.slice(from, from + 2 * length - 1).join(""));
    let length = from % 2 === 1 ? LONGEST_NUMBER : 0;
    while (length > 0 && (from + 2 * length > parts.length || !SPELT.has(spelling(length)))) length--;
    result += length > 0 ? SPELT.get(spelling(length)) : parts[from];
    from += Math.max(0, 2 * length - 2);
  }
  return result.replace(/(\d+)( \p{L}+)?[ -]and[ -]a[ -]half/gu, "$1.5$2");
}

export function numbersIn(text: string): number[] {
  return (inDigits(text).match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
}
