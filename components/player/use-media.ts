import useSWR from "swr";
import { findMedia, mediaPath } from "@/components/api/media";
import { type Media, type MediaQuery, NO_MEDIA } from "@/lib/contracts/media";
import { usePlayer } from "./player";

/** Nothing until it is known. A look-up that fails is tried again later, and the status line says why. */
export function useMedia(song: MediaQuery, wanted = true): Media {
  const { hasMedia } = usePlayer();
  const { data = NO_MEDIA } = useSWR(hasMedia && wanted ? mediaPath(song) : null, () => findMedia(song));
  return data;
}
