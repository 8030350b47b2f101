import type { ReactNode } from "react";
import { Hint } from "@/components/ui/hint";

export type Column<Row> = { title: string; cell(row: Row): ReactNode; className?: string };

type Props<Row> = { label: string; rows: readonly Row[]; columns: Column<Row>[]; empty?: string };

export const FIGURE = "text-right tabular-nums whitespace-nowrap";

export function Table<Row>({ label, rows, columns, empty = "None." }: Props<Row>): ReactNode {
  if (rows.length === 0) return <Hint>{empty}</Hint>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table.
    <section aria-label={label} tabIndex={0} className="relative overflow-x-auto">
      <table className="w-full text-left text-sm">
        <thead>
          <tr>
            {columns.map(({ title, className = "" }) => (
              <th key={title} className={`type-label pr-4 pb-2 font-normal text-muted last:pr-0 ${className}`}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} className="border-t align-baseline">
              {columns.map(({ title, cell, className = "" }) => (
                <td key={title} className={`py-2 pr-4 last:pr-0 ${className}`}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
