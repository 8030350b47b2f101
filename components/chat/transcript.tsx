import { type ReactNode, useLayoutEffect, useRef } from "react";
import { retryTurn } from "@/components/api/live-turns";
import { summaryOf } from "@/components/debate/exchanges";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Turn } from "@/lib/contracts/turn";
import { allOf, describeWork } from "@/lib/music/prose";
import { useConversation } from "./conversation";
import { Reading, TurnFrame } from "./turn-frame";
import { TurnView } from "./turn-view";

export function Transcript(): ReactNode {
  const { session, turns, live } = useConversation();
  const list = useRef<HTMLDivElement>(null);
  const unaccepted = live && !live.turn;
  const count = turns.length + (unaccepted ? 1 : 0);

  // The latest request goes to the top and its answer grows below it, so nothing moves while it is read.
  useLayoutEffect(() => {
    const latest = list.current?.children[count - 1];
    if (session.owned) latest?.scrollIntoView({ block: "start" });
  }, [count, session.owned]);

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
        {turns.map((turn, index) => (
          <TurnView
            key={turn.id}
            turn={turn}
            last={index === count - 1}
            problem={turn.status === "running" && problem}
          />
        ))}
        {unaccepted && <TurnFrame text={live.text ?? "Steering…"}>{problem || <Reading />}</TurnFrame>}
        {count === 0 && (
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

function announcementOf(turn: Turn | undefined): string {
  if (!turn) return "";
  if (turn.status === "running") return summaryOf(turn);
  return turn.tracks.length > 0 ? `The judge picked ${allOf(turn.tracks.map(describeWork))}.` : turn.reply;
}
