import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { retryTurn } from "@/components/api/live-turns";
import { summaryOf } from "@/components/debate/exchanges";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Turn } from "@/lib/contracts/turn";
import { allOf, describeWork } from "@/lib/music/prose";
import { hasTouchKeyboard } from "./composer";
import { useConversation } from "./conversation";
import { PlannerAtWork, TurnFrame } from "./turn-frame";
import { TurnView } from "./turn-view";

/** A long conversation opens on its latest turns, so that it loads and streams as fast as a short one. */
const TURNS_AT_ONCE = 20;

export function Transcript(): ReactNode {
  const { session, turns, live } = useConversation();
  const list = useRef<HTMLDivElement>(null);
  const [first, setFirst] = useState(session.owned ? Math.max(0, turns.length - TURNS_AT_ONCE) : 0);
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
        {first > 0 && (
          <Button tone="outline" className="mt-6" onClick={() => setFirst(Math.max(0, first - TURNS_AT_ONCE))}>
            Show earlier requests
          </Button>
        )}
        {turns.slice(first).map((turn) => (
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
