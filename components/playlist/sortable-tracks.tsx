import {
  type Active,
  type Announcements,
  closestCenter,
  DndContext,
  type DragEndEvent,
  KeyboardSensor,
  type Over,
  PointerSensor,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { SortableContext, sortableKeyboardCoordinates, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { type ReactNode, useId } from "react";
import type { TrackLabel } from "@/lib/contracts/turn";

const INSTRUCTIONS = {
  draggable: "Press Space to lift the track, the arrow keys to move it, and Space again to set it down.",
};

type Props = { tracks: TrackLabel[]; onMove(trackId: string, to: number): void; children: ReactNode };

/** Lets the rows inside be reordered by mouse, touch or keyboard, and says each move aloud. */
export function SortableTracks({ tracks, onMove, children }: Props): ReactNode {
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: "auto" }),
  );
  const placeOf = (row: Active | Over): number => tracks.findIndex(({ id }) => id === row.id);
  const say = (active: Active, state: string, row: Active | Over | null): string =>
    `${tracks[placeOf(active)]?.title} ${state} position ${placeOf(row ?? active) + 1} of ${tracks.length}.`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => say(active, "is lifted from", active),
    onDragOver: ({ active, over }) => say(active, "is over", over),
    onDragEnd: ({ active, over }) => say(active, "is now at", over),
    onDragCancel: ({ active }) => say(active, "is back at", active),
  };

  function drop({ active, over }: DragEndEvent): void {
    if (over && over.id !== active.id) onMove(String(active.id), placeOf(over));
  }

  return (
    <DndContext
      id={useId()}
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: INSTRUCTIONS }}
      onDragEnd={drop}
    >
      <SortableContext items={tracks} strategy={verticalListSortingStrategy}>
        {children}
      </SortableContext>
    </DndContext>
  );
}
