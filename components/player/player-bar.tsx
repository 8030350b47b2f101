import { Pause, Play, SkipBack, SkipForward, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Cover } from "@/components/tracks/cover";
import { IconButton } from "@/components/ui/button";
import { ExternalLink } from "@/components/ui/external-link";
import type { Spin } from "./deck";
import { usePlayer } from "./player";
import { useMedia } from "./use-media";
import { KEYS, useRemoteControl } from "./use-remote-control";

export function PlayerBar(): ReactNode {
  const { spin } = usePlayer();
  return spin && <OpenBar spin={spin} />;
}

function OpenBar({ spin }: { spin: Spin }): ReactNode {
  const { deck } = usePlayer();
  const { track, paused } = spin;
  const { art, link } = useMedia(track);
  useRemoteControl(deck, track, art);

  return (
    <section
      aria-label="Player"
      data-player
      className="fixed inset-x-0 bottom-0 z-30 flex h-player items-center gap-3 bg-surface pr-2 pl-3 lg:left-68 lg:px-8"
    >
      <Progress key={track.id} />
      <div className="flex min-w-0 flex-1 items-center gap-3">
        <Cover seed={track.id} art={art} className="w-11" />
        <div className="min-w-0">
          <p aria-live="polite" className="truncate text-sm">
            <span className="font-semibold">{track.title}</span> · {track.artist}
          </p>
          <p className="overflow-x-clip text-ellipsis whitespace-nowrap text-muted text-xs">
            Preview from {link ? <ExternalLink href={link}>Deezer</ExternalLink> : "Deezer"}
          </p>
        </div>
      </div>
      <div className="flex items-center sm:gap-2">
        <Skip direction="previous" spin={spin} />
        <IconButton
          icon={paused ? Play : Pause}
          label={paused ? "Play" : "Pause"}
          tone="accent"
          aria-keyshortcuts={KEYS.toggle}
          onClick={() => deck.toggle()}
          className="[&_svg]:fill-current"
        />
        <Skip direction="next" spin={spin} />
      </div>
      <div className="flex items-center justify-end gap-4 md:flex-1">
        <p className="type-label text-muted max-xl:hidden">
          {KEYS.toggle} play or pause · {KEYS.next} next · {KEYS.previous} previous
        </p>
        <IconButton icon={X} label="Close the player" onClick={() => deck.close()} />
      </div>
    </section>
  );
}

/** Never `disabled`, which would drop the keyboard's focus at the end of a list. */
function Skip({ direction, spin }: { direction: "previous" | "next"; spin: Spin }): ReactNode {
  const { deck } = usePlayer();
  return (
    <IconButton
      icon={direction === "next" ? SkipForward : SkipBack}
      label={direction === "next" ? "Next track" : "Previous track"}
      aria-keyshortcuts={KEYS[direction]}
      aria-disabled={!spin[direction]}
      onClick={() => deck.skip(direction)}
      className="aria-disabled:pointer-events-none aria-disabled:opacity-45"
    />
  );
}

function Progress(): ReactNode {
  const { audio } = usePlayer();
  const [percent, setPercent] = useState(0);

  useEffect(() => {
    const element = audio.current;
    if (!element) return;
    const update = (): void => setPercent((100 * element.currentTime) / element.duration || 0);
    element.addEventListener("timeupdate", update);
    return () => element.removeEventListener("timeupdate", update);
  }, [audio]);

  return (
    <div
      role="progressbar"
      aria-label="Played"
      aria-valuenow={Math.round(percent)}
      className="absolute inset-x-0 top-0 h-0.5 bg-line"
    >
      <div className="h-full bg-accent" style={{ width: `${percent}%` }} />
    </div>
  );
}
