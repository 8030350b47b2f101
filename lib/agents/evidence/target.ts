import type { Anchor, Brief } from "@/lib/contracts/brief";
import type { Plan } from "@/lib/contracts/plan";
import type { Likeness } from "@/lib/contracts/understanding";
import type { Role } from "@/lib/contracts/wish";
import { seedsOf, wished } from "@/lib/memory/brief";
import { voiceSchema } from "@/lib/music/artist";
import { mean } from "@/lib/music/numbers";
import { combineWeights, weighByNarrowness } from "@/lib/music/sound";
import type { Term, TermKind, Vocabulary } from "@/lib/music/vocabulary";
import type { SoundQuery } from "@/lib/sources/source";

/** How strongly each origin of a wish counts, beside the listener's own words at 1. */
const STRENGTH = { seedSong: 0.75, seedGenres: 0.7, seedArtist: 0.5, activity: 0.65, planner: 0.55, implied: 0.35 };
/** The artist popularity at the two ends of the obscurity dial. */
const POPULARITY = { familiar: 0.92, obscure: 0.2 };

/** The sound that the brief and the plan add up to. */
export type Target = Omit<SoundQuery, "limit" | "seed" | "accepts"> & {
  /** How much the energy matters. */
  energyStrength: number;
  /** The occasion calls for no words, though the listener did not rule them out. */
  prefersInstrumental: boolean;
};

export function popularityAt(obscurity: number): number {
  return POPULARITY.familiar + obscurity * (POPULARITY.obscure - POPULARITY.familiar);
}

export function obscurityAt(popularity: number): number {
  return (popularity - POPULARITY.familiar) / (POPULARITY.obscure - POPULARITY.familiar);
}

export function termsOf(
  brief: Pick<Brief, "wishes">,
  vocabulary: Vocabulary,
  kind: TermKind,
  ...roles: Role[]
): Term[] {
  return wished(brief, kind, ...roles).flatMap((value) => vocabulary.find(kind, value) ?? []);
}

export function targetOf(brief: Brief, plan: Pick<Plan, "genreMood" | "discovery">, vocabulary: Vocabulary): Target {
  const terms = (kind: TermKind): Term[] => termsOf(brief, vocabulary, kind);
  const [moods, activities] = [terms("mood"), terms("activity")];
  const colouring = [
    ...terms("quality"),
    ...terms("theme"),
    ...terms("instrument"),
    ...terms("era"),
    ...terms("place"),
  ];
  const seeds = seedsOf(brief);
  const songs = seeds.flatMap(({ tracks }) => tracks);
  const stressed = (aspect: Likeness["aspects"][number]): boolean =>
    brief.dials.likeness?.aspects.includes(aspect) ?? false;
  const voice = wished(brief, "voice")[0] ?? (stressed("voice") ? songs[0]?.voice : null);

  const isStillWanted = (mood: string): boolean =>
    !brief.dials.less.some(({ value }) => vocabulary.moodAffinity(mood, value) > 0);

  const askedEnergy = brief.dials.energy ?? mean([...moods, ...activities].map((term) => term.energy));
  const seedEnergy = mean(songs.map((song) => song.energy));
  const { vocals, years } = brief.constraints;
  return {
    genres: genresOf(brief, vocabulary, {
      activities,
      others: [...moods, ...colouring],
      planned: plan.genreMood.genres,
    }),
    blends: combineWeights([wished(brief, "genre", "blend"), 1]),
    moods: combineWeights(
      [wished(brief, "mood"), 1],
      [
        songs.flatMap((song) => song.moods).filter(isStillWanted),
        stressed("mood") ? 1 : moods.length + activities.length > 0 ? STRENGTH.implied : STRENGTH.seedSong,
      ],
      [seeds.flatMap(({ artist }) => artist.moods).filter(isStillWanted), STRENGTH.seedArtist],
      [activities.flatMap((term) => term.moods), STRENGTH.activity],
      [plan.genreMood.moods, STRENGTH.planner],
      [colouring.flatMap((term) => term.moods), STRENGTH.implied],
    ),
    themes: combineWeights(
      [wished(brief, "theme", "want", "like"), 1],
      [wished(brief, "theme", "blend"), STRENGTH.implied],
      [songs.flatMap((song) => song.themes), stressed("lyrics") ? 1 : STRENGTH.implied / 2],
      [activities.flatMap((term) => term.themes), STRENGTH.implied],
    ),
    instruments: [
      ...vocabulary
        .all("instrument")
        .flatMap(({ name, parents }) =>
          wished(brief, "instrument").some((own) => own === name || parents.includes(own)) ? name : [],
        ),
      ...(stressed("instruments") ? songs.flatMap((song) => song.instruments) : []),
    ],
    words: [...activities, ...terms("theme"), ...terms("place")].map((term) => term.name),
    energy: askedEnergy ?? plan.genreMood.energy ?? seedEnergy ?? mean(seeds.map(({ artist }) => artist.energy)),
    energyStrength:
      brief.dials.energy !== null || activities.length > 0 || stressed("energy")
        ? 1
        : (askedEnergy ?? plan.genreMood.energy ?? seedEnergy) === null
          ? STRENGTH.seedArtist / 2
          : STRENGTH.planner,
    valence:
      brief.dials.valence ??
      mean([...moods, ...activities].map((term) => term.valence)) ??
      mean(songs.map((song) => song.valence)),
    years,
    aroundYear: years.length > 0 ? null : mean(seeds.map(yearOf)),
    countries: terms("place").flatMap((term) => term.countries),
    languages: terms("language").flatMap((term) => term.code ?? []),
    voice: voiceSchema.safeParse(voice).data ?? null,
    instrumental: vocals === "none" ? true : null,
    prefersInstrumental: vocals === null && activities.some((term) => term.vocals === "none"),
    popularity: popularityAt(plan.discovery.obscurity),
  };
}

export function genresOfSeed({ artist, tracks }: Anchor): string[] {
  return tracks[0]?.genres.length ? tracks[0].genres : artist.genres;
}

/** Genres that are only implied give way to any that the listener or a seed supplies. */
function genresOf(
  brief: Brief,
  vocabulary: Vocabulary,
  hints: { activities: Term[]; others: Term[]; planned: string[] },
): Target["genres"] {
  const asked = wished(brief, "genre", "want");
  const seeded = seedsOf(brief).map(
    (seed) =>
      [
        weighByNarrowness(vocabulary, genresOfSeed(seed)),
        asked.length > 0 ? STRENGTH.implied : STRENGTH.seedGenres,
      ] as const,
  );
  const isOpen = asked.length === 0 && brief.anchors.length === 0 && wished(brief, "genre", "blend").length === 0;
  return combineWeights(
    [asked, 1],
    [wished(brief, "genre", "like"), STRENGTH.activity],
    ...seeded,
    [hints.planned, asked.length > 0 ? STRENGTH.implied : STRENGTH.planner],
    [hints.activities.flatMap((term) => term.genres), isOpen ? STRENGTH.activity : 0],
    [hints.others.flatMap((term) => term.genres), isOpen ? STRENGTH.implied : 0],
  );
}

export function yearOf({ artist, tracks }: Anchor): number | null {
  return tracks[0]?.year ?? artist.year;
}
