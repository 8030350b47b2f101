import { CircleAlert, Info } from "lucide-react";
import type { ReactNode } from "react";

type Props = { problem?: boolean; action?: ReactNode; children: ReactNode };

export function Notice({ problem = false, action, children }: Props): ReactNode {
  const Icon = problem ? CircleAlert : Info;
  return (
    <div
      role={problem ? "alert" : "note"}
      className={`flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg border px-3.5 py-2.5 text-sm ${problem ? "border-accent/50" : "border-ink/25 border-dashed"}`}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
        <Icon className={`mt-0.5 size-4 shrink-0 ${problem ? "text-accent" : "text-muted"}`} />
        <div className="min-w-0">{children}</div>
      </div>
      {action}
    </div>
  );
}
