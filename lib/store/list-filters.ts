import type { Cursor } from "@/lib/contracts/paging";
import { searchable } from "./columns";

/** The rows that follow a cursor, in a list ordered by that column and then by id, both descending. */
export function following(after: Cursor | undefined, column: "createdAt" | "updatedAt"): object | undefined {
  return after && { [column]: { lte: after.time }, NOT: { [column]: after.time, id: { gte: after.id } } };
}

export function wordsOf(query: string): { searchText: { contains: string } }[] {
  return searchable(query)
    .split(" ")
    .filter(Boolean)
    .map((word) => ({ searchText: { contains: word } }));
}
