import type { Entity, Span } from "@/lib/contracts/understanding";
import type { Unit } from "./line";

/** An entity whose role is not yet known. `tinge` marks forms such as "jazzy" and "sadder". */
export type Mention = Omit<Entity, "role" | "text"> & { tinge?: boolean };

export function maskOf({ type, span }: { type: string; span: Span }): Unit {
  return { key: `@${type}`, span };
}

export function inTextOrder<T extends { span: Span }>(parts: readonly T[]): T[] {
  return parts.toSorted((a, b) => a.span[0] - b.span[0]);
}
