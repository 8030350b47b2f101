import { ArrowRight, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Debate } from "@/components/debate/debate";
import { TrackList } from "@/components/tracks/track-list";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Choice } from "@/lib/contracts/action";
import { onlyLoosens } from "@/lib/contracts/query";
import type { Turn } from "@/lib/contracts/turn";
import { useConversation } from "./conversation";
import { PlannerAtWork, TurnFrame } from "./turn-frame";
import { Understood } from "./understood";

export function TurnView({ turn, last, problem }: { turn: Turn; last: boolean; problem: ReactNode }): ReactNode {
  const { session } = useConversation();
  const debated = turn.plan.steps.length > 0 || turn.debate.length > 0;
  const answerable = last && session.owned;
  const choices = answerable ? turn.choices : [];
  // It stands beside the note on why so few fit, since the follow-ups are a screen further down.
  const widening = turn.notes.length > 0 ? choices.find(widens) : undefined;
  const followUps = choices.filter((choice) => choice !== widening);

  return (
    <TurnFrame text={turn.text} busy={turn.status === "running"}>
      <Understood turn={turn} />
      {problem}
      {debated ? <Debate turn={turn} /> : turn.status === "running" && <PlannerAtWork />}
      {/* Before the reply, which may go on from them: “Instead, here are…”. */}
      {turn.notes.length > 0 && (
        <Notice action={widening && <ChoiceButton {...widening} />}>
          {turn.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      {turn.status === "done" && turn.reply && (
        <p className="max-w-3xl whitespace-pre-line font-serif text-xl leading-snug">{turn.reply}</p>
      )}
      {(turn.status === "stopped" || turn.status === "failed") && <Unfinished turn={turn} retryable={answerable} />}
      {turn.personal && !session.owned && (
        <Notice>The reasons for this answer are private to whoever shared it.</Notice>
      )}
      <TrackList turn={turn} />
      {followUps.length > 0 && <Choices choices={followUps} />}
    </TurnFrame>
  );
}

function widens({ action }: Choice): boolean {
  return action.type === "edit" && onlyLoosens(action.edits);
}

function Unfinished({ turn, retryable }: { turn: Turn; retryable: boolean }): ReactNode {
  const { busy, send } = useConversation();
  const retry = (
    <Button
      size="small"
      disabled={busy}
      onClick={() =>
        send({ ...(turn.action ? { action: turn.action } : { text: turn.text }), count: turn.count ?? undefined })
      }
    >
      <RotateCw /> Retry
    </Button>
  );
  return (
    <Notice problem={turn.status === "failed"} action={retryable && retry}>
      {turn.reply || "This debate ended before the judge had picked."}
    </Notice>
  );
}

function Choices({ choices }: { choices: Choice[] }): ReactNode {
  return (
    <ul aria-label="Follow-ups" className="flex flex-wrap gap-2">
      {choices.map((choice) => (
        <li key={choice.label} className="max-w-full">
          <ChoiceButton {...choice} />
        </li>
      ))}
    </ul>
  );
}

function ChoiceButton({ label, action }: Choice): ReactNode {
  const { busy, act } = useConversation();
  return (
    <Button tone="outline" size="small" disabled={busy} onClick={() => act(action)} className="max-w-full">
      <ArrowRight className="text-accent" />
      <span className="truncate">{label}</span>
    </Button>
  );
}
