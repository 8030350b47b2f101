import type { Queries } from "../database";

export type DataStep = (queries: Queries) => Promise<void>;

/** By the name of the migration whose SQL they follow. Each is loaded only when it is due. */
export const DATA_STEPS: Record<string, DataStep> = {
  "0002_queries": async (queries) => (await import("./0002_queries/step")).convertToQueries(queries),
};
