import type { ReactNode } from "react";
import type { Queue } from "@/components/player/deck";
import { PlayButton, useIsPlaying } from "@/components/player/play-button";
import { useMedia } from "@/components/player/use-media";
import { Vinyl } from "@/components/ui/vinyl";
import type { TrackLabel } from "@/lib/contracts/turn";
import { Cover } from "./cover";
import { inksOf } from "./cover-art";
import { useSeen } from "./use-seen";

type Props = { track: TrackLabel; queue: Queue; className?: string };

/** A track's cover, which plays it. Only covers near the screen are looked up, to spare the service's rate limit. */
export function TrackCover({ track, queue, large = false, className = "" }: Props & { large?: boolean }): ReactNode {
  const [seen, ref] = useSeen();
  const { art, preview, link } = useMedia(track, seen);
  return (
    <span ref={ref} className={`relative block shrink-0 ${className}`}>
      <Cover seed={track.id} art={art} className={large ? "shadow-sleeve" : ""} />
      {preview && <PlayButton track={track} queue={queue} badge={large ? "corner" : "centre"} />}
      {large && link && (
        <a
          href={link}
          target="_blank"
          rel="noreferrer"
          aria-label={`${track.title} on Deezer`}
          className="absolute top-0 right-0 flex items-start font-medium text-[0.6875rem] leading-4 hover:text-accent"
        >
          <span className="rounded-bl-md bg-surface px-1.5 py-1">Deezer</span>
        </a>
      )}
    </span>
  );
}

/** A sleeve with its record sliding out. The record turns while it plays. */
export function Sleeve({ track, queue, large, className = "" }: Props & { large: boolean }): ReactNode {
  const turning = useIsPlaying(track) ? "motion-safe:animate-record" : "";
  return (
    <span className={`relative block ${className}`}>
      <Vinyl
        label={inksOf(track.id).main}
        className={`absolute top-[2%] right-0 h-[96%] duration-500 ease-out motion-safe:transition-transform motion-safe:group-hover:translate-x-[5%] motion-safe:group-hover:rotate-45 ${turning}`}
      />
      <TrackCover track={track} queue={queue} large={large} className="w-[82%]" />
    </span>
  );
}
