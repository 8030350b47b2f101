import type { Memory, PickedTrack } from "@/lib/contracts/memory";
import type { Turn } from "@/lib/contracts/turn";
import type { Reference, Stance, Understanding } from "@/lib/contracts/understanding";
import { recentTracks } from "@/lib/memory/memory";
import { allOf, describeWork } from "@/lib/music/prose";

export function pointedAt(references: Reference[], memory: Memory, ...stances: Stance[]): PickedTrack[] {
  const recent = recentTracks(memory);
  const ids = references
    .filter(({ stance }) => stances.length === 0 || stances.includes(stance))
    .flatMap(({ trackIds }) => trackIds);
  return [...new Set(ids)].flatMap((id) => recent.find((track) => track.id === id) ?? []);
}

export function meaningsOf({ references }: Understanding, memory: Memory): Turn["meanings"] {
  const meanings = references.flatMap((reference) => {
    const tracks = pointedAt([reference], memory);
    const isAboutArtist = reference.stance === "same-artist" || reference.stance === "avoid-artist" || reference.person;
    const meaning = allOf(tracks.map((track) => (isAboutArtist ? track.artist : describeWork(track))));
    return tracks.length > 0 ? [{ phrase: reference.text, meaning }] : [];
  });
  return meanings.filter((one) => meanings.find(({ meaning }) => meaning === one.meaning) === one);
}
