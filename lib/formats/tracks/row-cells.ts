import { type CellReader, isBlank, tidy } from "../tables/cells";
import type { Field, TrackLayout } from "./fields";

export type Unread = { reason: string; value: string };

/** One row's cells by field. It remembers those that could not be read. */
export class RowCells {
  readonly unread: Unread[] = [];

  constructor(
    private readonly cells: string[],
    private readonly layout: TrackLayout,
  ) {}

  text(field: Field): string {
    return this.pick(this.cells, field);
  }

  value<T>(field: Field, read: CellReader<T>, expected = "readable"): T | null {
    const cell = this.text(field);
    if (!cell || isBlank(cell)) return null;
    const value = read(cell);
    if (value === null) this.unread.push({ reason: `${this.heading(field)} is not ${expected}`, value: cell });
    return value;
  }

  repeatsHeader(): boolean {
    return this.text("title") === this.heading("title") && this.text("artist") === this.heading("artist");
  }

  private heading(field: Field): string {
    return this.pick(this.layout.header, field);
  }

  private pick(cells: string[], field: Field): string {
    const column = this.layout.columns[field];
    return column === undefined ? "" : tidy(cells[column]);
  }
}
