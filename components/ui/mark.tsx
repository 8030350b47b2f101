import type { ReactNode } from "react";

/** One record in two halves that do not quite agree, in the advocates' colours. */
export function Mark({ size, className }: { size: number; className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} aria-hidden="true" className={className}>
      <path fill="#e0447c" d="M15 0a14 14 0 0 0 0 28v-9.5a4.5 4.5 0 0 1 0-9Z" />
      <path fill="#14a093" d="M17 4a14 14 0 0 1 0 28v-9.5a4.5 4.5 0 0 0 0-9Z" />
    </svg>
  );
}
