import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAll } from "csv-parse/sync";
import { peek, through } from "../streams";
import type { Text } from "../text";
import { UnreadableFile } from "../unreadable-file";

/** Numbered from 1, as a spreadsheet shows it. */
export type Row = { number: number; cells: string[] };

export type Table<Layout> = {
  layout: Layout;
  /** From the recognised row on, without the blank ones. */
  rows: AsyncIterable<Row>;
};

const DELIMITERS = [",", "\t", ";", "|"];
/** How far down the table may start, and how many lines its first row may take. */
const HEAD = { characters: 64 * 1024, lines: 50, linesInRow: 3 };
/** The parser takes twenty times as long over an empty or uneven row, so a small gzipped file could cost hours. */
const MOST_UNEVEN_ROWS = 2_000_000;
const LENIENT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 1024 * 1024,
};

/**
 * Finds the first row that `recognise` makes sense of, which also settles the separator.
 * Whatever stands above it, such as a title, is left out.
 */
export async function openTable<Layout>(
  text: Text,
  recognise: (cells: string[]) => Layout | null,
  mostUneven: number = MOST_UNEVEN_ROWS,
): Promise<Table<Layout> | { layout: null; firstLine: string }> {
  const { head, whole } = await peek(text, HEAD.characters);
  const lines = head
    .join("")
    .slice(0, HEAD.characters)
    .split(/(?<=\n|\r(?!\n))/, HEAD.lines);
  for (const index of lines.keys()) {
    const start = lines.slice(index, index + HEAD.linesInRow).join("");
    for (const delimiter of DELIMITERS) {
      const [cells = []] = parseAll(start, { ...LENIENT, delimiter, to: 1, skip_records_with_error: true });
      const layout = recognise(cells);
      if (layout === null) continue;
      const table = without(lines.slice(0, index).join("").length, whole);
      return { layout, rows: rowsOf(table, { delimiter, width: cells.length, firstRow: index + 1, mostUneven }) };
    }
  }
  return { layout: null, firstLine: lines.find((line) => line.trim()) ?? "" };
}

async function* without(characters: number, text: Text): Text {
  let left = characters;
  for await (const chunk of text) {
    if (chunk.length > left) yield chunk.slice(left);
    left = Math.max(0, left - chunk.length);
  }
}

type Shape = { delimiter: string; width: number; firstRow: number; mostUneven: number };

async function* rowsOf(text: Text, shape: Shape): AsyncIterable<Row> {
  const parser = parse({ ...LENIENT, delimiter: shape.delimiter });
  let number = shape.firstRow;
  try {
    for await (const cells of through<string[]>(text, parser)) {
      if (cells.some((cell) => holdsRows(cell, shape))) throw unclosedQuote(number);
      if (parser.info.invalid_field_length > shape.mostUneven) throw tooUneven(shape.mostUneven);
      if (cells.some((cell) => cell.trim())) yield { number, cells };
      number++;
    }
  } catch (error) {
    throw error instanceof CsvError ? unclosedQuote(shape.firstRow + parser.info.records, error) : error;
  }
}

/** A stray quotation mark would otherwise swallow every row up to the next one, unnoticed. */
function holdsRows(cell: string, { delimiter, width }: Shape): boolean {
  return cell.includes("\n") && cell.split(delimiter).length >= width;
}

function unclosedQuote(row: number, cause?: unknown): UnreadableFile {
  const message = `Row ${row} does not end: a quotation mark is not closed, or the file is cut off. Mend that row.`;
  return new UnreadableFile("damaged", message, { cause });
}

function tooUneven(most: number): UnreadableFile {
  const message = `Over ${most.toLocaleString("en")} rows are empty or differ in length from the first. Give the file in parts.`;
  return new UnreadableFile("too_large", message);
}
