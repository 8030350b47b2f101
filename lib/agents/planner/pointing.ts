import type { Memory, PickedTrack } from "@/lib/contracts/memory";
import type { Turn } from "@/lib/contracts/turn";
import type { Reference, Stance, Understanding } from "@/lib/contracts/understanding";
import type { Wish } from "@/lib/contracts/wish";
import { latestAnswer, recentTracks } from "@/lib/memory/memory";
import { allOf, describeWork } from "@/lib/music/prose";
import { isBlank, likeTrack } from "./move";

export function pointedAt(references: Reference[], memory: Memory, ...stances: Stance[]): PickedTrack[] {
  const recent = recentTracks(memory);
  const ids = references
    .filter(({ stance }) => stances.length === 0 || stances.includes(stance))
    .flatMap(({ trackIds }) => trackIds);
  return [...new Set(ids)].flatMap((id) => recent.find((track) => track.id === id) ?? []);
}

export function meaningsOf({ references }: Understanding, memory: Memory): Turn["meanings"] {
  return references.flatMap((reference) => {
    const tracks = pointedAt([reference], memory);
    const isAboutArtist = reference.stance === "same-artist" || reference.stance === "avoid-artist";
    const meaning = allOf(tracks.map((track) => (isAboutArtist ? track.artist : describeWork(track))));
    return tracks.length > 0 ? [{ phrase: reference.text, meaning }] : [];
  });
}

/** The seeds, artists and avoids that the pointing phrases add. */
export function pointedWishes({ references }: Understanding, memory: Memory): Wish[] {
  const artists = (stance: Stance, role: Wish["role"]): Wish[] =>
    pointedAt(references, memory, stance).map(({ artist }) => ({ type: "artist", value: artist, role }));
  // Pointing at the whole latest answer means the request that found it, while there still is one.
  const latest = latestAnswer(memory);
  const isWholeAnswer = ({ trackIds, plural }: Reference): boolean =>
    (latest.length > 1 || plural === true) && latest.every(({ id }) => trackIds.includes(id));
  const isAvoided = ({ artist }: PickedTrack): boolean =>
    memory.topic.avoids.some(({ type, value }) => type === "artist" && value === artist);
  const seeding = references.filter((reference) => !isWholeAnswer(reference) || isBlank(memory.topic));
  return [
    ...pointedAt(seeding, memory, "similar")
      .filter((track) => !isAvoided(track))
      .slice(0, 5)
      .map(likeTrack),
    ...artists("same-artist", "want"),
    ...artists("avoid-artist", "avoid"),
  ];
}
