import type { ReactNode } from "react";

type Fact = string | number | boolean | null | undefined | readonly string[];

/** Names and values. What is empty, false or unknown is left out. */
export function Facts({ facts }: { facts: Record<string, Fact> }): ReactNode {
  const known = Object.entries(facts).filter(([, fact]) => textOf(fact) !== "");
  return (
    <dl className="grid grid-cols-[min(7.5rem,33%)_minmax(0,1fr)] items-baseline gap-x-4 gap-y-1.5 text-sm">
      {known.map(([name, fact]) => (
        <div key={name} className="contents">
          <dt className="text-muted">{name}</dt>
          <dd className="whitespace-pre-line">{textOf(fact)}</dd>
        </div>
      ))}
    </dl>
  );
}

function textOf(fact: Fact): string {
  if (typeof fact === "boolean") return fact ? "yes" : "";
  if (typeof fact === "number") return String(Number(fact.toFixed(2)));
  return typeof fact === "string" ? fact : (fact?.join("; ") ?? "");
}
