import type { ReactNode } from "react";
import type { Turn } from "@/lib/contracts/turn";
import { TrackCard } from "./track-card";

/** Up to this many tracks each get a full sleeve. More read better as a track listing. */
const MOST_SLEEVES = 6;

export function TrackList({ turn }: { turn: Turn }): ReactNode {
  if (turn.tracks.length === 0) return null;
  const layout = turn.tracks.length <= MOST_SLEEVES ? "sleeve" : "row";
  return (
    <ol
      aria-label="Tracks"
      className={`grid grid-cols-1 ${layout === "sleeve" ? "@3xl:grid-cols-3 @3xl:gap-x-7 gap-y-6" : "gap-y-4"}`}
    >
      {turn.tracks.map((track, index) => (
        <TrackCard key={track.id} turn={turn} track={track} position={index + 1} layout={layout} />
      ))}
    </ol>
  );
}
