import { ArrowRight } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { forkSession } from "@/components/api/sessions";
import { useAdmitted } from "@/components/api/use-admitted";
import { useTask } from "@/components/api/use-task";
import { Button } from "@/components/ui/button";

/** What a visitor has in place of the composer. */
export function ContinueBar({ sessionId }: { sessionId: string }): ReactNode {
  const router = useRouter();
  const admitted = useAdmitted();
  const [pending, run] = useTask();
  return (
    <div className="flex items-center gap-3 rounded-[1.75rem] border border-ink/30 bg-surface p-2 pl-5 shadow-float">
      <p className="flex-1 text-sm leading-tight">
        Shared with you.{" "}
        <span className="@max-xl:hidden text-muted">
          Take it further in a private copy of your own{admitted ? "" : ", answered by rules"}.
        </span>
      </p>
      <Button
        tone="accent"
        disabled={pending}
        onClick={() => run(async () => router.push(`/s/${await forkSession(sessionId)}`))}
      >
        Continue from here <ArrowRight />
      </Button>
    </div>
  );
}
