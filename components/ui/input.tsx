import type { ComponentProps, ReactNode } from "react";

export function Input({ className = "", ...rest }: ComponentProps<"input">): ReactNode {
  return (
    <input
      className={`h-10 w-full min-w-0 rounded-lg border border-ink/25 bg-paper px-3 text-base focus-visible:-outline-offset-1 sm:text-sm ${className}`}
      {...rest}
    />
  );
}
