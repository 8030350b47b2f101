import { Dialog as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { useTask } from "@/components/api/use-task";
import { Button } from "./button";

/** The two answers in a `Dialog` that asks before something is lost. */
export function Confirmation({ verb, onConfirm }: { verb: string; onConfirm(): Promise<void> }): ReactNode {
  const [pending, run] = useTask();
  return (
    <div className="flex justify-end gap-2">
      <Radix.Close asChild>
        <Button tone="outline">Keep it</Button>
      </Radix.Close>
      <Button tone="accent" disabled={pending} onClick={() => run(onConfirm)}>
        {verb}
      </Button>
    </div>
  );
}
