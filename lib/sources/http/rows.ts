import { type ZodType, z } from "zod";

/** A list in which one odd row costs only itself. When no row can be read, the reply has changed shape and fails. */
export function rowsOf<T>(row: ZodType<T>): ZodType<T[]> {
  return z
    .array(row.nullable().catch(null))
    .refine((rows) => rows.length === 0 || rows.some((one) => one !== null), "No row has the expected fields")
    .transform((rows) => rows.filter((one) => one !== null));
}
