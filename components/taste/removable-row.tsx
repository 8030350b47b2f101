import type { ReactNode } from "react";
import { useTask } from "@/components/api/use-task";
import { Button } from "@/components/ui/button";
import { onePress } from "@/components/ui/one-press";

type Props = { name: string; detail: string; verb: string; onRemove(): Promise<void> };

export function RemovableRow({ name, detail, verb, onRemove }: Props): ReactNode {
  const [pending, run] = useTask();
  return (
    <li className="flex items-center gap-3 border-t py-2">
      <div className="min-w-0 flex-1">
        <p className="truncate font-semibold text-sm">{name}</p>
        <p className="text-muted text-xs">{detail}</p>
      </div>
      <Button
        tone="quiet"
        size="small"
        aria-label={`${verb} ${name}`}
        disabled={pending}
        {...onePress(() => run(onRemove))}
      >
        {verb}
      </Button>
    </li>
  );
}
