import { ListMusic } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Sheet } from "@/components/ui/dialog";
import { Playlist, usePlaylist } from "./playlist";

/** Stands beside the chat where three sleeves still fit in a row. */
export function PlaylistPanel(): ReactNode {
  return (
    <aside
      aria-label="Playlist"
      className="sticky top-0 h-dvh w-80 shrink-0 border-l bg-sunken pb-player max-wide:hidden"
    >
      <Playlist />
    </aside>
  );
}

/** The same on narrower screens, behind a button. */
export function PlaylistSheet(): ReactNode {
  const { length } = usePlaylist().tracks;
  const trigger = (
    <Button tone="outline" size="small" className="wide:hidden">
      <ListMusic />
      <span className="max-sm:sr-only">Playlist</span> <span className="tabular-nums">{length}</span>
    </Button>
  );
  return (
    <Sheet title="Playlist" side="right" trigger={trigger}>
      <Playlist />
    </Sheet>
  );
}
