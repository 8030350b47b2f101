import type { Memory, PickedTrack } from "@/lib/contracts/memory";
import type { Turn } from "@/lib/contracts/turn";
import type { Reference, Stance, Understanding } from "@/lib/contracts/understanding";
import { isName, type Wish } from "@/lib/contracts/wish";
import { latestAnswer, recentTracks } from "@/lib/memory/memory";
import { allOf, describeWork } from "@/lib/music/prose";
import { isBlank, likeTrack } from "./move";

const MOST_SEEDS = 5;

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

/** The phrases to go on from. Praise is one too when a change follows: "I like the second one, but jazzier". */
export function startingPoints({ references, entities, preferences }: Understanding): Reference[] {
  const similar = references.filter(({ stance }) => stance === "similar");
  const isChanged = preferences.adjustments.length > 0 || entities.some(({ role }) => role === "blend");
  if (similar.length > 0 || !isChanged || entities.some(isName)) return similar;
  return references.filter(({ stance, plural }) => stance === "praise" && !plural);
}

/** "Something similar" turns the artists and albums being played into seeds. */
export function kindredWishes({ preferences, flow }: Understanding, { topic }: Memory): Wish[] {
  const played = topic.wishes.filter((wish) => isName(wish) && wish.role === "want");
  if (!preferences.kindred || flow === "new" || played.length === 0) return [];
  return topic.wishes.filter(isName).map((wish) => ({ ...wish, role: "like" }));
}

/** The seeds, artists and avoids that the pointing phrases add. */
export function pointedWishes(understanding: Understanding, memory: Memory): Wish[] {
  const { references } = understanding;
  const artists = (stance: Stance, role: Wish["role"]): Wish[] =>
    pointedAt(references, memory, stance).map(({ artist }) => ({ type: "artist", value: artist, role }));
  // Pointing at the whole latest answer means the request that found it, while there still is one.
  const latest = latestAnswer(memory);
  const isWholeAnswer = ({ trackIds, plural }: Reference): boolean =>
    (latest.length > 1 || plural === true) && latest.every(({ id }) => trackIds.includes(id));
  const isAvoided = ({ artist }: PickedTrack): boolean =>
    memory.topic.avoids.some(({ type, value }) => type === "artist" && value === artist);
  const seeds = startingPoints(understanding)
    .filter((reference) => !isWholeAnswer(reference) || isBlank(memory.topic))
    .flatMap((reference) =>
      pointedAt([reference], memory)
        .filter((track) => !isAvoided(track))
        .map(
          (track): Wish =>
            reference.person ? { type: "artist", value: track.artist, role: "like" } : likeTrack(track),
        ),
    );
  return [...seeds.slice(0, MOST_SEEDS), ...artists("same-artist", "want"), ...artists("avoid-artist", "avoid")];
}
