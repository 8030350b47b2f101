import { useTransition } from "react";
import { toast } from "sonner";
import { messageOf } from "./client";

export function toastError(error: unknown): void {
  toast.error(messageOf(error));
}

/** Runs what a button does, says whether it is under way, and shows its failure. */
export function useTask(): [pending: boolean, run: (task: () => Promise<unknown>) => void] {
  const [pending, startTransition] = useTransition();
  return [pending, (task) => startTransition(async () => void (await task().catch(toastError)))];
}
