import { type ReactNode, useLayoutEffect, useRef } from "react";
import { retryTurn } from "@/components/api/live-turns";
import { showMoreTurns } from "@/components/api/sessions";
import { useTask } from "@/components/api/use-task";
import { summaryOf } from "@/components/debate/exchanges";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Turn } from "@/lib/contracts/turn";
import { allOf, describeWork } from "@/lib/music/prose";
import { hasTouchKeyboard } from "./composer";
import { useConversation } from "./conversation";
import { PlannerAtWork, TurnFrame } from "./turn-frame";
import { TurnView } from "./turn-view";

export function Transcript(): ReactNode {
  const { session, turns, live } = useConversation();
  const list = useRef<HTMLDivElement>(null);
  const unaccepted = live && !live.turn;
  const latestId = unaccepted ? "unaccepted" : turns.at(-1)?.id;

  useLayoutEffect(() => {
    const latest = list.current?.lastElementChild;
    if (session.owned && latestId && latest instanceof HTMLElement) bringUp(latest);
  }, [latestId, session.owned]);

  const problem = live?.problem && (
    <Notice
      problem
      action={
        <Button size="small" onClick={() => retryTurn(session.id)}>
          Try again
        </Button>
      }
    >
      {live.problem}
    </Notice>
  );

  return (
    <>
      <div ref={list} className="page-column flex-1">
        <MoreTurns side="earlier" />
        {turns.map((turn) => (
          <TurnView
            key={turn.id}
            turn={turn}
            last={turn.id === latestId}
            problem={turn.status === "running" && problem}
          />
        ))}
        {unaccepted && (
          <TurnFrame text={live.text ?? "Steering…"} busy={!problem}>
            {problem || <PlannerAtWork />}
          </TurnFrame>
        )}
        <MoreTurns side="later" />
        {!latestId && (
          <p className="type-notes py-24 text-center text-muted">
            Nothing has been asked yet. Name a mood, a moment or an artist.
          </p>
        )}
      </div>
      <p role="status" className="sr-only">
        {announcementOf(turns.at(-1))}
      </p>
    </>
  );
}

function MoreTurns({ side }: { side: "earlier" | "later" }): ReactNode {
  const { session } = useConversation();
  const [pending, run] = useTask();
  if (session[side].length === 0) return null;
  return (
    <Button
      tone="outline"
      className="mt-6"
      aria-busy={pending}
      onClick={() => pending || run(() => showMoreTurns(session, side))}
    >
      Show {side} requests
    </Button>
  );
}

/** The latest request goes to the top and its answer grows below it, so nothing moves while it is read. */
function bringUp(turn: HTMLElement): void {
  turn.scrollIntoView({ block: "start" });
  const typing = document.activeElement instanceof HTMLTextAreaElement && !hasTouchKeyboard();
  if (!typing) turn.focus({ preventScroll: true });
}

function announcementOf(turn: Turn | undefined): string {
  if (!turn) return "";
  if (turn.status === "running") return summaryOf(turn);
  return turn.tracks.length > 0 ? `The judge picked ${allOf(turn.tracks.map(describeWork))}.` : turn.reply;
}
