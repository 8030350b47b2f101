import { ChevronDown } from "lucide-react";
import { Collapsible } from "radix-ui";
import { type ReactNode, useState } from "react";
import { asDuration } from "@/components/ui/figures";
import { advocateSchema } from "@/lib/contracts/plan";
import { type Argument, agentSchema, type Turn } from "@/lib/contracts/turn";
import { allOf } from "@/lib/music/prose";
import { SOURCE_LABELS } from "@/lib/music/track";
import { AdvocateSide } from "./advocate-side";
import { AgentBadge } from "./agents";
import { closingWords, keyOf, summaryOf } from "./exchanges";
import { Speech } from "./speech";

/** Open while it runs and one line afterwards, unless the listener has chosen otherwise. */
export function Debate({ turn }: { turn: Turn }): ReactNode {
  const running = turn.status === "running";
  const [chosen, setChosen] = useState<boolean | null>(null);
  const open = chosen ?? running;

  return (
    <Collapsible.Root open={open} onOpenChange={setChosen} className="rounded-xl border bg-surface">
      <Collapsible.Trigger className="group flex h-11 w-full items-center gap-3 rounded-xl px-3 text-left text-sm">
        <span className={`flex -space-x-0.5 ${running ? "motion-safe:animate-pulse" : ""}`}>
          {agentSchema.options.map((agent) => (
            <AgentBadge key={agent} agent={agent} className="ring-2 ring-surface" />
          ))}
        </span>
        <span className="min-w-0 flex-1 @max-xl:text-xs leading-tight">{summaryOf(turn)}</span>
        <span className="@max-xl:sr-only font-semibold text-muted group-hover:text-ink">
          {open ? "Fold the debate" : "Read the debate"}
        </span>
        <ChevronDown className={`size-4 shrink-0 text-muted ${open ? "rotate-180" : ""}`} />
      </Collapsible.Trigger>
      <Collapsible.Content>
        {/* The planner speaks first, and would push down anything shown before. */}
        {(!running || turn.debate.length > 0) && <Proceedings turn={turn} />}
      </Collapsible.Content>
    </Collapsible.Root>
  );
}

function Proceedings({ turn }: { turn: Turn }): ReactNode {
  const speech = (argument: Argument): ReactNode => <Speech key={keyOf(argument)} argument={argument} />;
  return (
    <div className="grid grid-cols-1 gap-6 border-t @2xl:p-6 p-4">
      {turn.debate.filter(({ kind }) => kind === "plan").map(speech)}
      <div className="grid @2xl:grid-cols-2 grid-cols-1 gap-x-8 @2xl:gap-y-3 gap-y-6">
        {advocateSchema.options.map((agent) => (
          <AdvocateSide key={agent} turn={turn} agent={agent} />
        ))}
      </div>
      {closingWords(turn.debate).map(speech)}
      {turn.status === "done" && <Credits turn={turn} />}
    </div>
  );
}

function Credits({ turn: { ranOn, usage } }: { turn: Turn }): ReactNode {
  const credits = [
    `Argued by ${ranOn.model ?? "rules"}`,
    ranOn.sources.length > 0 && `tracks from ${allOf(ranOn.sources.map((source) => SOURCE_LABELS[source]))}`,
    asDuration(usage.ms),
  ];
  return <p className="type-label border-t pt-3 text-muted">{credits.filter(Boolean).join(" · ")}</p>;
}
