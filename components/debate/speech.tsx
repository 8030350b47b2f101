import type { ReactNode } from "react";
import type { Argument } from "@/lib/contracts/turn";
import { AGENTS } from "./agents";

const VERBS = { plan: "plans", nominate: "nominates", object: "objects", rule: "rules" };

function verbOf({ kind, upheld }: Argument): string {
  if (upheld === null) return VERBS[kind];
  return upheld ? "upholds" : "overrules";
}

export function Speech({ argument }: { argument: Argument }): ReactNode {
  const { name, lettering } = AGENTS[argument.agent];
  return (
    <div data-agent={argument.agent} className="border-voice border-l-2 pl-3 motion-safe:animate-appear">
      <p className="type-label text-voice">
        {name} {verbOf(argument)}
      </p>
      <p className={`mt-0.5 ${lettering}`}>{argument.text}</p>
    </div>
  );
}
