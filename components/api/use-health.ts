import type { SWRResponse } from "swr";
import { type Health, healthSchema } from "@/lib/contracts/api";
import { useResource } from "./use-resource";

export function useHealth(): SWRResponse<Health, Error> {
  return useResource("/api/health", healthSchema);
}
