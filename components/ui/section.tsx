import type { ReactNode } from "react";

type Props = { title: string; heading?: "h2" | "h3"; children: ReactNode };

/** A part of the liner notes: a rule, a line of small print, then the matter. */
export function Section({ title, heading: Heading = "h2", children }: Props): ReactNode {
  return (
    <section className="min-w-0 border-ink border-t pt-2.5">
      <Heading className="type-label mb-3.5 text-muted">{title}</Heading>
      {children}
    </section>
  );
}
