import type { ReactNode } from "react";
import { Mark } from "@/components/ui/mark";
import { WholeWords } from "@/components/ui/whole-words";

/** A request longer than this is a paragraph, not a headline. */
const LONGEST_HEADLINE = 110;

/** The last turn is a screen tall, so that it can stand at the top before its answer has arrived. */
export function TurnFrame({ text, busy, children }: { text: string; busy: boolean; children: ReactNode }): ReactNode {
  const lettering =
    text.length > LONGEST_HEADLINE ? "font-medium text-lg leading-snug" : "type-title text-3xl @3xl:text-[2.5rem]";
  return (
    <article
      aria-busy={busy}
      tabIndex={-1}
      className="outline-none flex flex-col gap-4 not-last:border-b pt-6 pb-10 last:min-h-[calc(100dvh-8rem)] last:pb-4"
    >
      <h2 className={`whitespace-pre-line text-pretty ${lettering}`}>
        <WholeWords text={text} />
      </h2>
      {children}
    </article>
  );
}

export function PlannerAtWork(): ReactNode {
  return (
    <p className="flex h-8 items-center gap-2.5 text-muted text-sm">
      <Mark size={20} className="motion-safe:animate-record" />
      The planner is reading your request
    </p>
  );
}
