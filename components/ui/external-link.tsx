import type { ComponentProps, ReactNode } from "react";

export function ExternalLink({ className = "", ...rest }: ComponentProps<"a">): ReactNode {
  return (
    <a
      target="_blank"
      rel="noreferrer"
      className={`touch:py-3.75 underline decoration-ink/25 underline-offset-3 hover:text-accent hover:decoration-current ${className}`}
      {...rest}
    />
  );
}
