import type { Anchor, Brief } from "@/lib/contracts/brief";
import type { Role, Wish } from "@/lib/contracts/wish";
import { seedsOf, wished } from "@/lib/memory/brief";
import { creditedKeys } from "@/lib/music/credits";
import { nameKey } from "@/lib/music/names";
import { median } from "@/lib/music/numbers";
import { anyOf } from "@/lib/music/prose";
import { DEEP_CUT, songKey, type Track } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import type { Term, TermKind, Vocabulary } from "@/lib/music/vocabulary";
import { originRequirements } from "./origins";
import { genresOfSeed, type Target, termsOf } from "./target";

/** Something asked for in so many words. A track that lacks it is offered only when too few have it, and with a note. */
export type Requirement = {
  /** Completes "tracks that are …". */
  label: string;
  /** Null when the track's facts do not say. */
  met(track: Track): boolean | null;
  /** What to say of a track that meets it, after "it". Left out where the track's description says it anyway. */
  praise?(track: Track): string;
  /** The wishes that it stands for, which a reply must not claim when every track misses it. */
  covers?: Pick<Wish, "type"> & Partial<Pick<Wish, "role">>;
  /** Lacking it earns a note, but does not put a track behind the others. */
  isLenient?: boolean;
  /** It only colours the request, as "jazzier" does, so it gives way before the others. */
  isTinge?: boolean;
};

/** Production wishes that a track's own facts can confirm. */
export const CHECKABLE_QUALITIES = ["live", "studio", "remix", "clean", "explicit", "long", "short"];

/** From this far along the dial a pick has to be less known than its seed, and either little known or far below it. */
const UNDERGROUND = { dial: 0.65, popularity: 0.53, belowSeed: 0.33 };
const DURATION_MS = { short: 3 * 60_000, long: 6 * 60_000 };

export function requirementsOf(brief: Brief, target: Target, vocabulary: Vocabulary): Requirement[] {
  return [
    ...soundRequirements(brief, target, vocabulary),
    ...originRequirements(brief, target, vocabulary),
    ...nameRequirements(brief),
  ].filter((requirement) => requirement !== false);
}

function soundRequirements(brief: Brief, target: Target, vocabulary: Vocabulary): (Requirement | false)[] {
  const labels = (kind: TermKind, names: string[]): string => anyOf(names.map((name) => vocabulary.label(kind, name)));
  const [genres, blends] = [wished(brief, "genre", "want"), wished(brief, "genre", "blend")];
  // A model may record "orange" as a mood. No source could confirm that, so it is left to the plan and the judge.
  const known = (kind: TermKind, ...roles: Role[]): string[] =>
    termsOf(brief, vocabulary, kind, ...roles).map(({ name }) => name);
  const [moods, themes] = [known("mood", "want", "blend"), known("theme", "want")];
  const instruments = wished(brief, "instrument");
  const qualities = wished(brief, "quality");
  const genreAmong = (track: Track, wanted: string[]): string | undefined =>
    track.genres.findLast((genre) =>
      wanted.some((other) => vocabulary.isKindOf(genre, other) || genre.split(/[ -]/).includes(other)),
    );
  const isOf = (track: Track): boolean =>
    track.genres.some((genre) => genres.some((other) => vocabulary.isKindOf(genre, other)));
  const feelOf = (track: Track): boolean | null =>
    track.moods.length === 0
      ? null
      : track.moods.some((mood) => moods.some((wanted) => vocabulary.moodAffinity(mood, wanted) > 0));

  return [
    genres.length > 0 && {
      label: labels("genre", genres),
      covers: { type: "genre", role: "want" },
      met: (track) => (track.genres.length === 0 ? null : isOf(track)),
    },
    blends.length > 0 && {
      label: `tinged with ${labels("genre", blends)}`,
      covers: { type: "genre", role: "blend" },
      isTinge: true,
      met: (track) => genreAmong(track, blends) !== undefined,
      praise: (track) =>
        `brings in the ${labels(
          "genre",
          blends.filter((blend) => genreAmong(track, [blend])),
        )} you asked for`,
    },
    moods.length > 0 && {
      label: labels("mood", moods),
      covers: { type: "mood" },
      isTinge: known("mood", "want").length === 0,
      met: (track) => feelOf(track) ?? measuresUp(track, target),
    },
    themes.length > 0 && {
      label: `about ${labels("theme", themes)}`,
      covers: { type: "theme" },
      // A track lists a theme or two at most, so one that is not listed is merely unknown.
      met: (track) => track.themes.some((theme) => themes.includes(theme)) || null,
      praise: (track) =>
        `is a song about ${labels(
          "theme",
          themes.filter((theme) => track.themes.includes(theme)),
        )}`,
    },
    instruments.length > 0 && {
      label: `led by ${labels("instrument", instruments)}`,
      covers: { type: "instrument" },
      isLenient: termsOf(brief, vocabulary, "instrument").every((term) => isStaple(term, brief, vocabulary)),
      met: (track) => track.instruments.some((own) => target.instruments.includes(own)) || null,
      praise: (track) =>
        `comes from an act built on ${labels(
          "instrument",
          track.instruments.filter((own) => target.instruments.includes(own)),
        )}`,
    },
    qualities.includes("explicit") && { label: "explicit", met: (track) => track.explicit },
    qualities.includes("short") && {
      label: "short",
      met: ({ durationMs }) => (durationMs === null ? null : durationMs <= DURATION_MS.short),
    },
    qualities.includes("long") && {
      label: "long",
      met: ({ durationMs }) => (durationMs === null ? null : durationMs >= DURATION_MS.long),
    },
  ];
}

/** Sources list the guitar for virtuosos only, so demanding it of a rock seed's kin would trade them for strangers. */
function isStaple({ genres }: Term, brief: Brief, vocabulary: Vocabulary): boolean {
  return seedsOf(brief)
    .flatMap(genresOfSeed)
    .some((own) => genres.some((genre) => vocabulary.isKindOf(own, genre)));
}

/** For a track with no mood labels, its measured energy and valence can stand in. */
function measuresUp({ energy, valence }: Track, target: Target): true | null {
  const gaps = [
    [energy, target.energy],
    [valence, target.valence],
  ].flatMap(([own, wanted]) =>
    typeof wanted === "number" ? [typeof own === "number" ? Math.abs(own - wanted) : 1] : [],
  );
  return (gaps.length > 0 && gaps.every((gap) => gap <= 0.2)) || null;
}

function nameRequirements(brief: Brief): (Requirement | false)[] {
  const { soundtrack, deepCuts, obscurity } = brief.dials;
  const albums = brief.anchors.filter(
    ({ wish, tracks }) => wish.type === "album" && wish.role === "want" && tracks.length > 0,
  );
  const seeds = seedsOf(brief).filter(({ artist }) => artist.popularity !== null);
  // A track that we suggested as underground does not raise the bar for the next ones.
  const popularityOf = ({ wish, artist }: Anchor): number =>
    Math.max(artist.popularity ?? 1, wish.track ? UNDERGROUND.popularity : 0);
  const seedPopularity = Math.min(...seeds.map(popularityOf));
  const ceiling = Math.min(seedPopularity, Math.max(UNDERGROUND.popularity, seedPopularity - UNDERGROUND.belowSeed));
  const isFrom = (title: string | null): boolean =>
    title !== null && nameKey(title).includes(nameKey(soundtrack ?? ""));

  return [
    soundtrack !== null && {
      label: `from ${soundtrack}`,
      met: (track) => isFrom(track.knownFrom) || isFrom(track.album),
      praise: (track) => `is heard in ${track.knownFrom ?? soundtrack}`,
    },
    albums.length > 0 && {
      label: `from ${anyOf(albums.map(({ wish }) => wish.value))}`,
      met: (track) =>
        albums.every(({ artist }) => artist.id !== track.artistId) || albums.some((album) => holds(album, track)),
    },
    deepCuts && { label: "deep cuts", met: ({ standing }) => (standing === null ? null : standing <= DEEP_CUT) },
    (obscurity ?? 0) >= UNDERGROUND.dial &&
      seeds.length > 0 && {
        label: "underground enough",
        met: ({ popularity }) => (popularity === null ? null : popularity < ceiling),
      },
    periodRequirement(brief),
    namedArtistRequirement(brief),
  ];
}

/** In "Jolene and some Johnny Cash" the places after the song are his, and not for the song's kin. */
function namedArtistRequirement({ anchors, constraints }: Brief): Requirement | false {
  const names = anchors.filter(({ wish }) => wish.type !== "track").map(({ artist }) => artist.name);
  const isAllAsked = anchors.every(({ wish }) => wish.role === "want");
  return (
    isAllAsked &&
    names.length > 0 &&
    constraints.onlyArtists.length === 0 && {
      label: `by ${anyOf(names)}`,
      met: ({ credits }) => names.some((name) => creditedKeys(credits).has(nameKey(name))),
    }
  );
}

function periodRequirement({ dials: { period }, anchors }: Brief): Requirement | false {
  const middleOf = (track: Track): number | null =>
    median(
      anchors.flatMap(({ artist }) => (artist.id === track.artistId && artist.year !== null ? [artist.year] : [])),
    );
  return (
    period !== null &&
    anchors.some(({ wish }) => wish.role === "want") && {
      label: `from the ${period === "early" ? "early" : "later"} years`,
      met(track) {
        const middle = middleOf(track);
        if (track.year === null || middle === null) return null;
        return period === "early" ? track.year < middle : track.year > middle;
      },
      praise: () => `comes from the ${period === "early" ? "early" : "later"} years`,
    }
  );
}

function holds({ wish, tracks }: Anchor, track: Track): boolean {
  const isTitled = track.album !== null && nameKey(parseTitle(track.album).song) === nameKey(wish.value);
  return isTitled || tracks.some(({ id }) => songKey(id) === songKey(track.id));
}
