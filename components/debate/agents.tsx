import { AudioWaveform, Gavel, ListMusic, type LucideIcon, Telescope } from "lucide-react";
import type { ReactNode } from "react";
import type { Agent } from "@/lib/contracts/turn";

/** `lettering` is how the agent's words are set. Its colour comes from `data-agent`. */
export const AGENTS: Record<Agent, { name: string; motto: string; icon: LucideIcon; lettering: string }> = {
  planner: {
    name: "Planner",
    motto: "First, what do you really mean?",
    icon: ListMusic,
    lettering: "font-mono text-[0.8125rem] leading-5",
  },
  "genre-mood": {
    name: "Genre/Mood",
    motto: "It has to feel right, or it’s wrong.",
    icon: AudioWaveform,
    lettering: "type-notes italic",
  },
  discovery: {
    name: "Discovery",
    motto: "You’ve heard that one. Try this.",
    icon: Telescope,
    lettering: "text-[0.9375rem] leading-[1.45]",
  },
  judge: { name: "Judge", motto: "Show me the evidence.", icon: Gavel, lettering: "type-notes font-medium" },
};

/** The agent as a record's centre label. */
export function AgentBadge({ agent, className = "" }: { agent: Agent; className?: string }): ReactNode {
  const Icon = AGENTS[agent].icon;
  return (
    <span
      data-agent={agent}
      className={`grid size-6 shrink-0 place-items-center rounded-full bg-voice text-paper ${className}`}
    >
      <Icon className="size-3.5" />
    </span>
  );
}

export function AgentName({ agent, children }: { agent: Agent; children?: ReactNode }): ReactNode {
  return (
    <p data-agent={agent} className="flex items-center gap-2 font-semibold text-sm text-voice">
      <AgentBadge agent={agent} />
      {AGENTS[agent].name}
      {children}
    </p>
  );
}
