import { z } from "zod";

/** Marks a place in a list that runs from the latest back: the time and id of the row before it. */
export const cursorSchema = z
  .string()
  .regex(/^\d{1,14}\.[\w-]+$/, "Send the `next` of an earlier page as `after`.")
  .transform((cursor) => ({ time: new Date(Number.parseInt(cursor, 10)), id: cursor.slice(cursor.indexOf(".") + 1) }));
export type Cursor = z.infer<typeof cursorSchema>;

/** The cursor of the following page; null on the last. */
export const nextSchema = z.string().nullable();

/** `rows` holds one more than a page when another page follows. */
export function nextAfter<Row extends { id: string }>(
  rows: Row[],
  size: number,
  timeOf: (row: Row) => Date,
): string | null {
  const last = rows[size - 1];
  return last && rows.length > size ? `${timeOf(last).getTime()}.${last.id}` : null;
}
