import type { ReactNode } from "react";
import { useConversation } from "@/components/chat/conversation";
import type { Turn } from "@/lib/contracts/turn";
import { SourceCredit } from "./source-credit";
import { TrackCard } from "./track-card";

/** Up to this many tracks each get a full sleeve. More read better as a track listing. */
const MOST_SLEEVES = 6;

export function TrackList({ turn }: { turn: Turn }): ReactNode {
  const { session } = useConversation();
  const { id, tracks, contenders, ranOn } = turn;
  if (tracks.length === 0) return null;
  const layout = tracks.length <= MOST_SLEEVES ? "sleeve" : "row";
  const queue = { id, tracks, sessionId: session.owned ? session.id : null };
  const witnesses = contenders.flatMap(({ evidence }) => evidence.map(({ from }) => from));
  const coverSources = ranOn.sources.filter((source) => source === "deezer");
  return (
    <>
      <ol
        aria-label="Tracks"
        className={`grid grid-cols-1 ${layout === "sleeve" ? "@3xl:grid-cols-3 @3xl:gap-x-7 gap-y-6" : "gap-y-4"}`}
      >
        {tracks.map((track, index) => (
          <TrackCard key={track.id} turn={turn} track={track} queue={queue} position={index + 1} layout={layout} />
        ))}
      </ol>
      <SourceCredit tracks={tracks} also={[...witnesses, ...coverSources]} />
    </>
  );
}
