import { tidy } from "../tables/cells";
import type { Columns } from "../tables/columns";
import type { Listen } from "./listen";

/** How one kind of table gives its listens. */
export type Layout = {
  header: string[] | null;
  width: number;
  read(cells: string[]): Listen[];
  /** For the lines above the row that showed the layout, where those can be plays. */
  readAbove?(cells: string[]): Listen[];
};

/** A row's cells by field. One that the table lacks is empty. */
export function cellReader<Field extends string>(cells: string[], columns: Columns<Field>): (field: Field) => string {
  return (field) => tidy(cells[columns[field] ?? -1]);
}
