import type { ReactNode } from "react";
import { Vinyl } from "@/components/ui/vinyl";

/** The mark, pressed in vinyl. */
export function SplitRecord({ className }: { className: string }): ReactNode {
  return (
    <div className={`grid rotate-12 *:[grid-area:1/1] ${className}`}>
      <Vinyl label="#e0447c" className="-translate-x-1 -translate-y-3 [clip-path:inset(-2px_50%_-2px_-2px)]" />
      <Vinyl label="#14a093" className="translate-x-1 translate-y-3 [clip-path:inset(-2px_-2px_-2px_50%)]" />
    </div>
  );
}
