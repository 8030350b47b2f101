import type { ReactNode } from "react";
import { Vinyl } from "./vinyl";

type Props = { title: string; action?: ReactNode; children: ReactNode };

/** Fills a page that has nothing to show, and says what to do next. */
export function EmptyState({ title, action, children }: Props): ReactNode {
  return (
    <div className="m-auto flex max-w-md flex-col items-center gap-4 px-4 py-16 text-center">
      <Vinyl className="mb-2 w-28" />
      <h1 className="type-title text-4xl">{title}</h1>
      <p className="type-notes text-muted">{children}</p>
      {action}
    </div>
  );
}
