import useSWR, { type SWRConfiguration, type SWRResponse } from "swr";
import type { z } from "zod";
import { ApiError, requestJson } from "./client";

/** A GET route's reply, parsed, cached under its path and kept fresh. */
export function useResource<Reply>(
  path: string,
  schema: z.ZodType<Reply>,
  options?: SWRConfiguration<Reply, Error>,
): SWRResponse<Reply, Error> {
  return useSWR(path, () => requestJson(path, schema), {
    shouldRetryOnError: unlessRefused,
    ...options,
  });
}

export function unlessRefused(error: Error): boolean {
  return !(error instanceof ApiError && error.refused);
}
