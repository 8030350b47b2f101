import type { ReactNode } from "react";
import { Cover } from "@/components/tracks/cover";
import { Hint } from "@/components/ui/hint";
import type { Advocate } from "@/lib/contracts/plan";
import type { TrackLabel, Turn } from "@/lib/contracts/turn";
import { AgentName } from "./agents";
import { type Exchange, exchangesOf, keyOf, silenceOf } from "./exchanges";
import { Speech } from "./speech";

const STANCES: Record<Advocate, string> = { "genre-mood": "argues for fit", discovery: "argues for the find" };
const SHORTLIST_LENGTH = 5;
/** Where the sides are stacked, the upper one keeps its height, so that it does not push the lower one about. */
const WHILE_RUNNING = "min-h-60 @max-2xl:h-60 @max-2xl:overflow-hidden @max-2xl:mask-b-from-80%";

type Props = { turn: Turn; agent: Advocate };

export function AdvocateSide({ turn, agent }: Props): ReactNode {
  const steps = turn.plan.steps.filter((step) => step.agent === agent);
  return (
    <div data-agent={agent} className="@2xl:row-span-2 grid grid-cols-1 @2xl:grid-rows-subgrid gap-3">
      <div className="border-voice border-t-4 pt-3">
        <AgentName agent={agent}>
          <span className="font-normal text-muted">{STANCES[agent]}</span>
        </AgentName>
        <p className="mt-2 text-muted text-xs">{steps.map(({ title }) => title).join(" · ")}</p>
      </div>
      <div className={turn.status === "running" ? WHILE_RUNNING : undefined}>
        <Case turn={turn} agent={agent} />
      </div>
    </div>
  );
}

/** An advocate's nominations, or its shortlist until it has made any. */
function Case({ turn, agent }: Props): ReactNode {
  const exchanges = exchangesOf(turn.debate).filter(({ nomination }) => nomination.agent === agent);
  if (exchanges.length === 0) {
    const silence = silenceOf(turn, agent);
    return silence ? <Hint>{silence}</Hint> : <Shortlist tracks={turn.shortlists[agent] ?? []} />;
  }
  return (
    <ul className="divide-y">
      {exchanges.map((exchange) => (
        <ExchangeItem key={exchange.trackId} turn={turn} exchange={exchange} />
      ))}
    </ul>
  );
}

function Shortlist({ tracks }: { tracks: TrackLabel[] }): ReactNode {
  if (tracks.length === 0) return <Hint>Digging…</Hint>;
  return (
    <ul aria-label="Shortlist" className="grid grid-cols-1 content-start gap-2.5">
      {tracks.slice(0, SHORTLIST_LENGTH).map((track) => (
        <li key={track.id}>
          <TrackLine track={track} />
        </li>
      ))}
    </ul>
  );
}

function ExchangeItem({ turn, exchange }: { turn: Turn; exchange: Exchange }): ReactNode {
  const { trackId, nomination, replies } = exchange;
  const picked = turn.tracks.some(({ id }) => id === trackId);
  const out = !picked && replies.some(({ upheld }) => upheld);
  return (
    <li className="grid grid-cols-1 gap-2.5 py-4 first:pt-1 last:pb-0">
      {nomination.track && (
        <TrackLine track={nomination.track}>
          {(picked || out) && (
            <span
              className={`type-label -rotate-3 rounded-sm border px-1.5 py-0.5 ${picked ? "border-judge bg-judge text-paper" : "border-muted text-muted"}`}
            >
              {picked ? "Picked" : "Out"}
            </span>
          )}
        </TrackLine>
      )}
      <Speech argument={nomination} />
      {replies.map((reply) => (
        <div key={keyOf(reply)} className={reply.kind === "nominate" ? "" : "pl-5"}>
          <Speech argument={reply} />
        </div>
      ))}
    </li>
  );
}

function TrackLine({ track, children }: { track: TrackLabel; children?: ReactNode }): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <Cover seed={track.id} className="w-10" />
      <p className="min-w-0 flex-1 text-sm">
        <span className="block truncate font-semibold">{track.title}</span>
        <span className="block truncate text-muted">{track.artist}</span>
      </p>
      {children}
    </div>
  );
}
