import { mean, scatter } from "@/lib/music/numbers";
import { combineWeights } from "@/lib/music/sound";
import type { Term, TermKind } from "@/lib/music/vocabulary";
import type { SoundQuery } from "@/lib/sources/source";
import { inputs } from "../inputs";
import { defineTool, foundTracks, searchEach, type ToolContext } from "../tool";
import { followKin } from "./follow-kin";

/** What a term only implies counts for less than what was said. */
const IMPLIED = 0.6;
const SURPRISE_GENRES = 4;
/** Gems lie this far below the wanted popularity, but need not be rarer than this. */
const GEMS = { below: 0.24, popularity: 0.36 };

export const byGenre = defineTool({
  id: "by-genre",
  description: "Finds songs of a genre or style.",
  input: inputs.pick({ genres: true }),
  run: ({ genres }, context) =>
    searchEach(genres, (genre) => search(context, { genres: new Map([[context.vocabulary.genreName(genre), 1]]) })),
});

export const byMood = defineTool({
  id: "by-mood",
  description: "Finds songs with a mood, feeling or atmosphere.",
  input: inputs.pick({ moods: true }),
  run({ moods }, context) {
    const terms = termsOf(context, "mood", moods);
    return search(context, {
      ...feelOf(terms, context),
      moods: combineWeights([namesOf(terms), 1], [context.sound.moods, 1]),
    });
  },
});

export const byActivity = defineTool({
  id: "by-activity",
  description: "Finds music for an activity or occasion.",
  input: inputs.pick({ activities: true }),
  run({ activities }, context) {
    const terms = termsOf(context, "activity", activities);
    const moods = combineWeights([terms.flatMap((term) => term.moods), IMPLIED], [context.sound.moods, 1]);
    return search(context, { ...feelOf(terms, context), moods, words: activities });
  },
});

export const byTheme = defineTool({
  id: "by-theme",
  description: "Finds songs about a subject.",
  input: inputs.pick({ themes: true }),
  run: ({ themes }, context) =>
    search(context, { themes: combineWeights([namesOf(termsOf(context, "theme", themes)), 1]), words: themes }),
});

export const byEra = defineTool({
  id: "by-era",
  description: "Finds songs first released in a year, decade or era.",
  input: inputs.pick({ years: true }),
  run: ({ years }, context) => search(context, { years }),
});

export const byPlace = defineTool({
  id: "by-place",
  description: "Finds music from a country or region, or sung in a language.",
  input: inputs.pick({ places: true, languages: true }).partial(),
  run: ({ places = [], languages = [] }, context) =>
    search(context, {
      countries: termsOf(context, "place", places).flatMap((term) => term.countries),
      languages: termsOf(context, "language", languages).flatMap((term) => term.code ?? []),
      words: [...places, ...languages],
    }),
});

export const bySound = defineTool({
  id: "by-sound",
  description: "Finds songs with an overall sound: an artist's style, a voice, an instrument or a kind of production.",
  input: inputs.pick({}),
  run: (_input, context) => search(context, {}),
});

export const hiddenGems = defineTool({
  id: "hidden-gems",
  description: "Finds little-known artists, near a named artist or within a style.",
  input: inputs.pick({ likeArtists: true, genres: true }).partial(),
  run({ likeArtists = [], genres = [] }, context) {
    const sound = {
      ...context.sound,
      genres: combineWeights(
        [genres.map((genre) => context.vocabulary.genreName(genre)), 1],
        [context.sound.genres, 1],
      ),
      popularity: Math.min(context.sound.popularity, Math.max(GEMS.popularity, context.sound.popularity - GEMS.below)),
    };
    return likeArtists.length > 0 ? followKin(likeArtists, { ...context, sound, breadth: 1 }) : search(context, sound);
  },
});

export const surprise = defineTool({
  id: "surprise",
  description: "Picks something unexpected from a few far-apart genres.",
  input: inputs.pick({}),
  run(_input, context) {
    const luck = (term: Term): number => scatter(context.sound.seed + term.name);
    const described = context.vocabulary.all("genre").filter((term) => term.about && term.parents.length > 0);
    const drawn = described.sort((a, b) => luck(a) - luck(b)).slice(0, Math.min(SURPRISE_GENRES, context.source.reach));
    return searchEach(drawn, ({ name }) => search(context, { genres: new Map([[name, 1]]), limit: SURPRISE_GENRES }));
  },
});

async function search(context: ToolContext, stress: Partial<SoundQuery>): Promise<void> {
  foundTracks(context, await context.source.byTag?.({ ...context.sound, ...stress }, context.search));
}

function termsOf({ vocabulary }: ToolContext, kind: TermKind, phrases: readonly string[]): Term[] {
  return phrases.flatMap((phrase) => vocabulary.find(kind, phrase) ?? []);
}

function namesOf(terms: readonly Term[]): string[] {
  return terms.map((term) => term.name);
}

function feelOf(terms: readonly Term[], { sound }: ToolContext): Pick<SoundQuery, "energy" | "valence"> {
  return {
    energy: sound.energy ?? mean(terms.map((term) => term.energy)),
    valence: sound.valence ?? mean(terms.map((term) => term.valence)),
  };
}
