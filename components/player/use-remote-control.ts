import { useEffect } from "react";
import type { TrackLabel } from "@/lib/contracts/turn";
import type { Deck } from "./deck";

export const KEYS = { toggle: "k", next: "n", previous: "p" };
/** Where letters already mean something. */
const TYPING = "input, textarea, select, [role=menu]";

/** Lets single keys, media keys and the system's own controls drive the deck while the player is open. */
export function useRemoteControl(deck: Deck, { title, artist }: TrackLabel, art: string | null): void {
  useEffect(() => {
    function press({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
      if (ctrlKey || metaKey || altKey || repeat || (target instanceof Element && target.closest(TYPING))) return;
      if (key === KEYS.toggle) deck.toggle();
      if (key === KEYS.next) void deck.skip("next");
      if (key === KEYS.previous) void deck.skip("previous");
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [deck]);

  useEffect(() => {
    // Android's web view, in which chat apps open shared links, has none.
    if (!("mediaSession" in navigator)) return;
    const { mediaSession } = navigator;
    mediaSession.metadata = new MediaMetadata({ title, artist, artwork: art ? [{ src: art }] : [] });
    mediaSession.setActionHandler("play", () => deck.resume());
    mediaSession.setActionHandler("nexttrack", () => deck.skip("next"));
    mediaSession.setActionHandler("previoustrack", () => deck.skip("previous"));
    return () => {
      mediaSession.metadata = null;
    };
  }, [deck, title, artist, art]);
}
