import { LINE_END, peek } from "../streams";
import type { Text } from "../text";
import { cellsOf, MOST_UNEVEN_ROWS, type Row, rowsOf } from "./rows";

export type Table<Layout> = {
  layout: Layout;
  /** The lines above the recognised row, such as a title, each as cells. */
  above: string[][];
  /** From the recognised row on, without the blank ones. */
  rows: AsyncIterable<Row[]>;
};

const DELIMITERS = [",", "\t", ";", "|"];
/** How far down the table may start, and how many lines its first row may take. */
const HEAD = { characters: 64 * 1024, lines: 50, linesInRow: 3 };

/** Finds the first row that `recognise` makes sense of, which also settles the separator. */
export async function openTable<Layout>(
  text: Text,
  recognise: (cells: string[]) => Layout | null,
  mostUneven: number = MOST_UNEVEN_ROWS,
): Promise<Table<Layout> | { layout: null; firstLine: string }> {
  const { head, whole } = await peek(text, HEAD.characters);
  const lines = head.join("").slice(0, HEAD.characters).split(LINE_END, HEAD.lines);
  for (const index of lines.keys()) {
    const start = lines.slice(index, index + HEAD.linesInRow).join("\n");
    for (const delimiter of DELIMITERS) {
      const cells = cellsOf(start, delimiter) ?? [];
      const layout = recognise(cells);
      if (layout === null) continue;
      const above = lines.slice(0, index).map((line) => cellsOf(line, delimiter) ?? [line]);
      return { layout, above, rows: rowsOf(whole, { delimiter, width: cells.length, linesAbove: index }, mostUneven) };
    }
  }
  return { layout: null, firstLine: lines.find((line) => line.trim()) ?? "" };
}
