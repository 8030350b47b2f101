import { createContext, type ReactNode, type RefObject, use, useRef, useState } from "react";
import { toast } from "sonner";
import { firstWithPreview, previewPath } from "@/components/api/media";
import { reportPlay } from "@/components/api/sessions";
import { useHealth } from "@/components/api/use-health";
import { toastError } from "@/components/api/use-task";
import type { TurnRequest } from "@/lib/contracts/api";
import type { TrackLabel } from "@/lib/contracts/turn";
import { describeWork } from "@/lib/music/prose";
import { Deck, type Spin } from "./deck";

export type Player = {
  deck: Deck;
  /** Null while the player is closed. */
  spin: Spin | null;
  audio: RefObject<HTMLAudioElement | null>;
  /** Whether the server has a source of covers and previews. */
  hasMedia: boolean;
};

const PlayerContext = createContext<Player | null>(null);

export function usePlayer(): Player {
  const player = use(PlayerContext);
  if (!player) throw new Error("usePlayer needs a PlayerProvider above it.");
  return player;
}

/** Adds to a typed request the track that is playing, which its words may point at. */
export function useWithPlaying(): (request: TurnRequest) => TurnRequest {
  const { spin } = usePlayer();
  return (request) => (request.text && spin && !spin.paused ? { ...request, playing: spin.track.id } : request);
}

/** Holds the app's one audio element, which plays on from page to page. */
export function PlayerProvider({ children }: { children: ReactNode }): ReactNode {
  const audio = useRef<HTMLAudioElement>(null);
  const [spin, show] = useState<Spin | null>(null);
  const [deck] = useState(() => deckOn(audio, show));
  const hasMedia = useHealth().data?.sources.includes("deezer") ?? false;

  function giveUpOnTrack(): void {
    if (!spin || spin.paused) return;
    const cure = "Check your connection, or use the track’s links.";
    toast.error(`The preview of ${describeWork(spin.track)} would not play. ${cure}`, { id: "preview" });
    void deck.moveOn();
  }

  return (
    <PlayerContext value={{ deck, spin, audio, hasMedia }}>
      {children}
      {/* biome-ignore lint/a11y/useMediaCaption: previews of music come with no captions. */}
      <audio
        ref={audio}
        onPlay={() => deck.change({ paused: false })}
        onPause={({ currentTarget }) => currentTarget.ended || deck.change({ paused: currentTarget.paused })}
        onEnded={() => deck.moveOn()}
        onError={giveUpOnTrack}
      />
    </PlayerContext>
  );
}

function deckOn(audio: Player["audio"], show: (spin: Spin | null) => void): Deck {
  const deck: Deck = new Deck({
    show,
    firstWithPreview,
    pause: () => audio.current?.pause(),
    play: (track, { sessionId }) => {
      if (!audio.current) return;
      cue(audio.current, track);
      audio.current
        .play()
        .then(async () => sessionId && reportPlay(sessionId, track.id), whenRefused)
        .catch(toastError);
    },
  });

  /** The other rejections need nothing: a newer press has overtaken this one, or the element reports an error. */
  function whenRefused(error: DOMException): void {
    if (error.name === "NotAllowedError") deck.pause();
  }

  return deck;
}

/** After a failure the address is loaded afresh, since the link behind it may have expired. */
function cue(element: HTMLAudioElement, track: TrackLabel): void {
  const path = previewPath(track);
  if (element.getAttribute("src") !== path || element.error) element.src = path;
}
