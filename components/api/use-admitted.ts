import { accessSchema } from "@/lib/contracts/me";
import { useResource } from "./use-resource";

/** False once it is known that this browser lacks an invitation that it needs. */
export function useAdmitted(): boolean {
  return useResource("/api/me/access", accessSchema).data?.admitted ?? true;
}
