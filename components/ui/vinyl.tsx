import type { ReactNode } from "react";

export function Vinyl({ label = "var(--color-accent)", className }: { label?: string; className: string }): ReactNode {
  return (
    <span className={`grooves grid aspect-square place-items-center rounded-full ring-1 ring-ink/15 ${className}`}>
      <span className="grid size-[34%] place-items-center rounded-full" style={{ background: label }}>
        <span className="size-[12%] rounded-full bg-paper" />
      </span>
    </span>
  );
}
