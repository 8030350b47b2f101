import type { Criterion, Strength } from "@/lib/contracts/query";
import { creditedKeys } from "@/lib/music/credits";
import { nameKey, sameName } from "@/lib/music/names";
import { describeWork } from "@/lib/music/prose";
import { songKey, type Track, type Work, workSchema } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import { type Context, defineField, type Implied, UNSURE, valuesOf, wordsSchema } from "../field";
import { genresOfSeed, isAskedByName, isName, isSource, seedsOf } from "../kinds";

/** What a seed's genre counts for. "Trip hop" says more about it than "electronic". */
const GENRE_SHARE = { narrow: 1, family: 0.7, implicit: 0.4 };

const named = {
  merge: "any",
  strength: strengthOfName,
  implies: soundOfSeed,
  yieldsTo: (own: Criterion, newer: Criterion) => own.op !== "not" && isSource(newer),
} as const;

const work = {
  ...named,
  schema: workSchema.extend({ title: wordsSchema, artist: wordsSchema.nullable().default(null) }),
  name: describeWork,
  // Two artists' songs of one title are two things.
  key: ({ title, artist }: Work) => [title, artist ?? []].flat().map(nameKey).join(":"),
};

export const artist = defineField<string, "credits" | "artist" | "artistId" | "moods">({
  ...named,
  id: "artist",
  schema: wordsSchema,
  facts: ["credits", "artist", "artistId", "moods"],
  match(criterion, { anchors }) {
    const key = nameKey(criterion.value);
    const meant = anchors.find((anchor) => anchor.criterion === criterion)?.artist;
    return (track) => {
      // Only a track that someone has described is sure to list its guests.
      if (!creditedKeys(track.credits).has(key)) return criterion.op === "not" && track.moods.length === 0 ? UNSURE : 0;
      return Number(!meant || meant.id === track.artistId || !sameName(meant.name, track.artist));
    };
  },
  name: (value) => value,
  evidence: ({ sound }) => sound && `artist's sound: ${sound}`,
  labels: { is: "by %", near: "like %" },
  phrases: { is: "tracks by %", near: "tracks in the vein of %" },
  doubt: "Guests on imported and live tracks are often unknown.",
  inputs: {
    artists: { op: "is", description: "Artists whose own music is wanted" },
    likeArtists: { op: "near", description: "Artists to find the likes of" },
  },
});

export const track = defineField<Work, "credits" | "title">({
  ...work,
  id: "track",
  facts: ["credits", "title"],
  match:
    ({ value }) =>
    ({ credits, title }) =>
      Number(isWork(value, title, credits)),
  labels: { near: "like %" },
  phrases: { near: "tracks in the vein of %" },
  inputs: {
    songs: { op: "is", description: "Songs by title, with the artist where known" },
    likeSongs: { op: "near", description: "Songs to find the likes of" },
  },
});

export const album = defineField<Work, "id" | "credits" | "album">({
  ...work,
  id: "album",
  facts: ["id", "credits", "album"],
  match(criterion, { anchors }) {
    const songs = anchors.find((anchor) => anchor.criterion === criterion)?.tracks.map(({ id }) => songKey(id));
    return ({ id, credits, album }) =>
      Number(Boolean(songs?.includes(songKey(id))) || (album !== null && isWork(criterion.value, album, credits)));
  },
  labels: { is: "from %", near: "like %", not: "nothing from %" },
  phrases: { is: "tracks from %", near: "tracks in the vein of %" },
  inputs: { albums: { op: "is", description: "Albums by title, with the artist where known" } },
});

function isWork(work: Work, title: string, credits: Track["credits"]): boolean {
  const isTitled = [title, parseTitle(title).song].some((own) => sameName(own, work.title));
  return isTitled && (work.artist === null || creditedKeys(credits).has(nameKey(work.artist)));
}

/** Beside a seed, or among songs alone, a name is owed a place and the other places are open. */
function strengthOfName(_own: Criterion, all: Criterion[]): Strength {
  const hasSeed = all.some((other) => isName(other) && other.op === "near");
  return !hasSeed && all.some((other) => isAskedByName(other) && other.field !== "track") ? "must" : "lean";
}

function soundOfSeed(criterion: Criterion, context: Context): Implied[] {
  const seed = seedsOf(context).find((anchor) => anchor.criterion === criterion);
  if (!seed) return [];
  const { vocabulary } = context;
  const [song] = seed.tracks;
  const genres = genresOfSeed(seed);
  const narrowest = vocabulary.narrowest(genres);
  const year = song?.year ?? seed.artist.year;
  const shareOf = (genre: string): number => {
    if (!narrowest.includes(genre)) return GENRE_SHARE.implicit;
    return vocabulary.lineage(genre).size > 1 ? GENRE_SHARE.narrow : GENRE_SHARE.family;
  };
  return [
    ...genres.map((value) => ({ field: "genre", value, share: shareOf(value) })),
    ...(year === null ? [] : [{ field: "era", op: "near" as const, value: { from: year, to: year } }]),
    ...valuesOf({
      mood: song?.moods.length ? song.moods : seed.artist.moods,
      theme: song?.themes,
      energy: song?.energy ?? seed.artist.energy,
      valence: song?.valence,
      voice: song?.voice,
      instrument: song?.instruments,
    }),
  ];
}
