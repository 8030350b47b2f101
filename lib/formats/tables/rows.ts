import { CsvError, type Options, parse } from "csv-parse/sync";
import { LINE_END, split } from "../streams";
import type { Text } from "../text";
import { UnreadableFile } from "../unreadable-file";

/** Numbered from 1, as a spreadsheet shows it. A row whose quotation marks make no sense has no `cells`. */
export type Row = { number: number; text: string; cells: string[] | null };
type Shape = { delimiter: string; width: number; linesAbove: number };

/** Such rows cost time and hold nothing, and a small gzipped file can have hundreds of millions. */
export const MOST_UNEVEN_ROWS = 2_000_000;
const MOST_LINES_IN_ROW = 1000;
const LENIENT: Options = { record_delimiter: "\n", relax_column_count: true, relax_quotes: true, ltrim: true };

/** The rows that are not blank, a batch at a time. A stray quotation mark spoils its own row at most. */
export async function* rowsOf(text: Text, shape: Shape, mostUneven: number): AsyncIterable<Row[]> {
  let [number, uneven] = [shape.linesAbove, 0];
  for await (const texts of rowTexts(text, shape)) {
    const rows: Row[] = [];
    for (const text of texts) {
      number++;
      if (text.replaceAll(shape.delimiter, "").trim()) rows.push({ number, text, cells: null });
    }
    fillCells(rows, shape.delimiter);
    uneven += texts.length - rows.filter(({ cells }) => cells?.length === shape.width).length;
    if (uneven > mostUneven) throw tooUneven(mostUneven);
    yield rows.filter(({ cells }) => cells?.some((cell) => cell.trim()) ?? true);
  }
}

/** The cells of the first row in a text. */
export function cellsOf(text: string, delimiter: string): string[] | null {
  return records(text, { delimiter, to: 1 })?.[0] ?? null;
}

/** A row is a line, unless a quoted cell has line breaks. */
async function* rowTexts(text: Text, shape: Shape): AsyncIterable<string[]> {
  const open: string[] = [];
  let above = shape.linesAbove;
  for await (const lines of split(text, LINE_END)) {
    above -= lines.splice(0, above).length;
    const texts: string[] = [];
    for (const line of lines) {
      const isOdd = hasOddQuotes(line);
      if (open.length > 0 && isOdd && isOneRow([...open, line], shape)) {
        texts.push([...open.splice(0), line].join("\n"));
        continue;
      }
      if (isOdd || open.length >= MOST_LINES_IN_ROW) texts.push(...open.splice(0));
      (isOdd || open.length > 0 ? open : texts).push(line);
    }
    yield texts;
  }
  yield open;
}

/** Two stray marks would pass for one long cell, were it not that each line between them is a row itself. */
function isOneRow(lines: string[], { delimiter, width }: Shape): boolean {
  if (lines.every((line) => !line || line.split(delimiter).length === width)) return false;
  const [cells, another] = records(lines.join("\n"), { delimiter, relax_quotes: false }) ?? [];
  return cells?.length === width && !another;
}

/** All in one call, which is many times faster, unless a quotation mark runs one row into the next. */
function fillCells(rows: Row[], delimiter: string): void {
  const texts = rows.map(({ text }) => (hasOddQuotes(text) ? withInnerQuotesDoubled(text, delimiter) : text));
  const all = records(texts.join("\n"), { delimiter });
  for (const [index, row] of rows.entries()) {
    row.cells = all?.length === rows.length ? (all[index] ?? null) : cellsOf(texts[index] ?? "", delimiter);
  }
}

/** Some programs quote every cell and escape nothing, as in "Royce Da 5'9"". */
function withInnerQuotesDoubled(text: string, delimiter: string): string {
  const mark = `[${delimiter}]`;
  const quotedCell = new RegExp(`(?<=^|${mark})"((?:(?!${mark}").)*?)"(?=${mark}|$)`, "g");
  return text.replace(quotedCell, (_, inner: string) => `"${inner.replace(/""?/g, '""')}"`);
}

function hasOddQuotes(text: string): boolean {
  let isOdd = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) isOdd = !isOdd;
  return isOdd;
}

/** Null when the text is not CSV. */
function records(text: string, options: Options): string[][] | null {
  try {
    return parse(text, { ...LENIENT, ...options });
  } catch (error) {
    if (error instanceof CsvError) return null;
    throw error;
  }
}

function tooUneven(most: number): UnreadableFile {
  const message = `Over ${most.toLocaleString("en")} rows are empty or differ in length from the first. Give the file in parts.`;
  return new UnreadableFile("too_large", message);
}
