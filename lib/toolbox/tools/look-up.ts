import type { Artist } from "@/lib/music/artist";
import { sameName } from "@/lib/music/names";
import type { Track, Work } from "@/lib/music/track";
import type { ToolContext } from "../tool";

export async function artistNamed(name: string, { anchors, source, search }: ToolContext): Promise<Artist | null> {
  const known = anchors.find(({ artist }) => sameName(artist.name, name));
  return known?.artist ?? (await source.findArtist?.(name, search)) ?? null;
}

export async function songNamed(work: Work, { anchors, source, search }: ToolContext): Promise<Track | undefined> {
  const known = anchors.find(({ wish }) => wish.type === "track" && sameName(wish.value, work.title));
  return known?.tracks[0] ?? (await source.findTracks?.(work, search))?.[0];
}
