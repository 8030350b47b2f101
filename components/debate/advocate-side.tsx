import type { ReactNode } from "react";
import { Cover } from "@/components/tracks/cover";
import type { Advocate } from "@/lib/contracts/plan";
import type { TrackLabel, Turn } from "@/lib/contracts/turn";
import { AgentName } from "./agents";
import { type Exchange, exchangesOf, keyOf } from "./exchanges";
import { Speech } from "./speech";

const STANCES: Record<Advocate, string> = { "genre-mood": "argues for fit", discovery: "argues for the find" };
const SHORTLIST_LENGTH = 5;

export function AdvocateSide({ turn, agent }: { turn: Turn; agent: Advocate }): ReactNode {
  const searching = turn.status === "running";
  const steps = turn.plan.steps.filter((step) => step.agent === agent);
  const exchanges = exchangesOf(turn.debate).filter(({ nomination }) => nomination.agent === agent);
  return (
    <div data-agent={agent} className="@2xl:row-span-2 grid grid-cols-1 @2xl:grid-rows-subgrid gap-3">
      <div className="border-voice border-t-4 pt-3">
        <AgentName agent={agent}>
          <span className="font-normal text-muted">{STANCES[agent]}</span>
        </AgentName>
        <p className="mt-2 text-muted text-xs">{steps.map(({ title }) => title).join(" · ")}</p>
      </div>
      {exchanges.length > 0 ? (
        <ul className="divide-y">
          {exchanges.map((exchange) => (
            <ExchangeItem key={exchange.trackId} turn={turn} exchange={exchange} />
          ))}
        </ul>
      ) : (
        // As tall as a full shortlist, so that one which grows pushes nothing down.
        <div className={searching ? "min-h-60" : ""}>
          <Shortlist tracks={turn.shortlists[agent] ?? []} searching={searching} />
        </div>
      )}
    </div>
  );
}

function Shortlist({ tracks, searching }: { tracks: TrackLabel[]; searching: boolean }): ReactNode {
  if (tracks.length === 0)
    return <p className="text-muted text-sm">{searching ? "Digging…" : "Found nothing to put up."}</p>;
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
