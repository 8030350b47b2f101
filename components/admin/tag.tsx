import type { ReactNode } from "react";

export function Tag({ alarming = false, children }: { alarming?: boolean; children: ReactNode }): ReactNode {
  const colour = alarming ? "border-accent/50 text-accent" : "border-ink/25 text-muted";
  return <span className={`ml-1.5 inline-block rounded border px-1.5 font-normal text-xs ${colour}`}>{children}</span>;
}
