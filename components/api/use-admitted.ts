import { accessSchema } from "@/lib/contracts/me";
import { useResource } from "./use-resource";

const ACCESS_PATH = "/api/me/access";

/** False once it is known that this browser lacks an invitation that it needs. */
export function useAdmitted(): boolean {
  return useResource(ACCESS_PATH, accessSchema).data?.admitted ?? true;
}

export function useAdmittedByInvitation(): boolean {
  return useResource(ACCESS_PATH, accessSchema).data?.byInvitation ?? false;
}
