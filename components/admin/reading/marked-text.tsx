import { Fragment, type ReactNode } from "react";
import type { Label } from "@/lib/contracts/admin";
import type { Reference } from "@/lib/contracts/understanding";
import { FAMILY_OF, type Family } from "./findings";
import { segmentsOf } from "./spans";

export const FAMILY_COLOURS: Record<Family, string> = {
  musical: "text-discovery",
  contextual: "text-genre-mood",
  preference: "text-planner",
  conversation: "text-judge",
};

type Props = { text: string; entities: readonly Label[]; references?: readonly Reference[] };

export function MarkedText({ text, entities, references = [] }: Props): ReactNode {
  const marks = [
    ...entities.map(({ span, type, role }) => ({ span, name: `${role} ${type}`, family: FAMILY_OF[type] })),
    ...references.map(({ span, stance }) => ({ span, name: `${stance} reference`, family: "conversation" as const })),
  ];
  return (
    <p className="whitespace-pre-wrap font-serif text-2xl leading-relaxed">
      {segmentsOf(text, marks).map(({ start, text: words, marks: [mark], ending }) => (
        <Fragment key={start}>
          {mark ? (
            <mark className={`rounded bg-current/10 box-decoration-clone px-1 ${FAMILY_COLOURS[mark.family]}`}>
              {words}
              {ending.length > 0 && (
                <span className="type-label inline-block select-none pl-1.5 align-middle">
                  {ending.map(({ name }) => name).join(", ")}
                </span>
              )}
            </mark>
          ) : (
            words
          )}
        </Fragment>
      ))}
    </p>
  );
}
