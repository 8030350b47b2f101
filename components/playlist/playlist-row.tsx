import { useSortable } from "@dnd-kit/sortable";
import { GripVertical } from "lucide-react";
import type { ReactNode } from "react";
import type { Queue } from "@/components/player/deck";
import { useIsPlaying } from "@/components/player/play-button";
import { TrackCover } from "@/components/tracks/track-cover";
import type { ListedTrack } from "@/lib/contracts/playlist";
import { RemoveButton } from "./remove-button";

/** `onRemove` is null for a visitor, who cannot reorder either. */
type Props = { track: ListedTrack; queue: Queue; onRemove: (() => void) | null };

export function PlaylistRow({ track, queue, onRemove }: Props): ReactNode {
  const row = useSortable({ id: track.id });
  const playing = useIsPlaying(track);
  return (
    <li
      ref={row.setNodeRef}
      style={{ transform: `translateY(${row.transform?.y ?? 0}px)`, transition: row.transition }}
      className={`flex items-center rounded-lg py-1.5 motion-reduce:transition-none! ${row.isDragging ? "relative z-10 bg-surface shadow-float" : ""} ${onRemove ? "" : "px-3"}`}
    >
      {onRemove && (
        <button
          ref={row.setActivatorNodeRef}
          type="button"
          aria-label={`Move ${track.title}`}
          {...row.attributes}
          {...row.listeners}
          className="grid h-11 w-7 shrink-0 cursor-grab! touch-none place-items-center rounded-md text-muted -outline-offset-2 hover:text-ink"
        >
          <GripVertical className="size-4" />
        </button>
      )}
      <TrackCover track={track} queue={queue} className="mr-3 w-11" />
      <div className="min-w-0 flex-1">
        <h3 className={`truncate font-semibold text-sm ${playing ? "text-accent" : ""}`}>{track.title}</h3>
        <p className="truncate text-muted text-xs">{[track.artist, track.year].filter(Boolean).join(" · ")}</p>
      </div>
      {onRemove && <RemoveButton label={`Take ${track.title} off the playlist`} onRemove={onRemove} />}
    </li>
  );
}
