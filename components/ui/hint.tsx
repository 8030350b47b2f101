import type { ReactNode } from "react";

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-muted text-sm">{children}</p>;
}
