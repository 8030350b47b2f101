import { Pause, Play } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import useSWR from "swr";
import { firstWithPreview } from "@/components/api/media";
import { Button } from "@/components/ui/button";
import type { TrackLabel } from "@/lib/contracts/turn";
import type { Queue } from "./deck";
import { usePlayer } from "./player";

export function useIsPlaying(track: TrackLabel): boolean {
  const { spin } = usePlayer();
  return spin?.track.id === track.id && !spin.paused;
}

const BADGES = { corner: "bottom-2 left-2 size-10 [&_svg]:size-4", centre: "inset-0 m-auto size-6 [&_svg]:size-3" };

type Props = { track: TrackLabel; queue: Queue; badge: keyof typeof BADGES };

/** Lies over the whole of a cover, so it takes no room when it arrives. */
export function PlayButton({ track, queue, badge }: Props): ReactNode {
  const { deck } = usePlayer();
  const playing = useIsPlaying(track);
  const Icon = playing ? Pause : Play;
  return (
    <button
      type="button"
      aria-label={`${playing ? "Pause" : "Play"} ${track.title}`}
      onClick={() => (playing ? deck.pause() : deck.play(queue, track))}
      className="group/play absolute inset-0 rounded-xs"
    >
      <span
        className={`absolute grid place-items-center rounded-full shadow-float transition-colors group-hover/play:bg-accent group-hover/play:text-paper ${playing ? "bg-accent text-paper" : "bg-surface/90"} ${BADGES[badge]}`}
      >
        <Icon className="fill-current" />
      </span>
    </button>
  );
}

/** Shows only when something in the list can be played, and keeps the player in step with edits of the list. */
export function PlayAll({ queue }: { queue: Queue }): ReactNode {
  const { deck, hasMedia } = usePlayer();
  const key = hasMedia && queue.tracks.length > 0 && ["first preview", ...queue.tracks.map(({ id }) => id)];
  const { data: opener } = useSWR(key, () => firstWithPreview(queue.tracks), { keepPreviousData: true });
  const first = queue.tracks.find(({ id }) => id === opener?.id);

  useEffect(() => deck.follow(queue), [deck, queue]);

  if (!first) return null;
  return (
    <Button size="small" onClick={() => deck.play(queue, first)}>
      <Play className="fill-current" /> Play all
    </Button>
  );
}
