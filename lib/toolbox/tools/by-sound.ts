import type { Criterion } from "@/lib/contracts/query";
import { scatter } from "@/lib/music/numbers";
import type { Term } from "@/lib/music/vocabulary";
import { criterionOf } from "@/lib/query/criterion";
import { seedsOf } from "@/lib/query/kinds";
import type { SoundQuery } from "@/lib/sources/source";
import { INPUT_NAMES } from "../inputs";
import { foundTracks, searchEach, type Tool, type ToolContext } from "../tool";
import { followKin } from "./follow-kin";

const SURPRISE_GENRES = 4;
/** Gems lie this far below the wanted popularity, but need not be rarer than this. */
const GEMS = { below: 0.24, popularity: 0.36 };

/** The query says all that is wanted, so these differ only in what an assistant has to send. */
const run: Tool["run"] = (context) => search(context, context.soundOf(context.criteria));

export const byGenre: Tool = {
  id: "by-genre",
  description: "Finds songs of a genre or style.",
  needs: ["genres"],
  run(context) {
    const genres = context.criteria.filter(({ field, op, weight }) => field === "genre" && op === "is" && !weight);
    const only = (genre: Criterion): Criterion[] =>
      context.criteria.filter((own) => own === genre || !genres.includes(own));
    return genres.length > 1
      ? searchEach(genres, (genre) => search(context, context.soundOf(only(genre))))
      : run(context);
  },
};

export const byMood: Tool = {
  id: "by-mood",
  description: "Finds songs with a mood, feeling or atmosphere.",
  needs: ["moods"],
  run,
};

export const byActivity: Tool = {
  id: "by-activity",
  description: "Finds music for an activity or occasion.",
  needs: ["activities"],
  run,
};

export const byTheme: Tool = { id: "by-theme", description: "Finds songs about a subject.", needs: ["themes"], run };

export const byEra: Tool = {
  id: "by-era",
  description: "Finds songs first released in a year, decade or era.",
  needs: ["years"],
  run,
};

export const byPlace: Tool = {
  id: "by-place",
  description: "Finds music from a country or region, or sung in a language.",
  takes: ["places", "languages"],
  run,
};

export const bySound: Tool = {
  id: "by-sound",
  description: "Finds songs with an overall sound: an artist's style, a voice, an instrument or a kind of production.",
  takes: INPUT_NAMES.filter((name) => !["artists", "songs", "albums", "soundtrack"].includes(name)),
  run,
};

export const hiddenGems: Tool = {
  id: "hidden-gems",
  description: "Finds little-known artists, near a named artist or within a style.",
  takes: ["likeArtists", "genres"],
  run(context) {
    const { popularity } = context.soundOf(context.criteria);
    const sound = context.soundOf(
      context.criteria,
      Math.min(popularity, Math.max(GEMS.popularity, popularity - GEMS.below)),
    );
    const seeds = seedsOf(context);
    return seeds.length > 0 ? followKin(seeds, { ...context, breadth: 1 }, sound) : search(context, sound);
  },
};

export const surprise: Tool = {
  id: "surprise",
  description: "Picks something unexpected from a few far-apart genres.",
  run(context) {
    const { criteria, soundOf, vocabulary, source } = context;
    const { seed } = soundOf(criteria).chance;
    const luck = (term: Term): number => scatter(seed + term.name);
    const described = vocabulary.all("genre").filter((term) => term.about && term.parents.length > 0);
    const drawn = described.sort((a, b) => luck(a) - luck(b)).slice(0, Math.min(SURPRISE_GENRES, source.reach));
    return searchEach(drawn, ({ name }) => {
      const genre = criterionOf({ field: "genre", op: "is", value: name }, { strength: "must" });
      return search(context, { ...soundOf([genre, ...criteria]), limit: SURPRISE_GENRES });
    });
  },
};

async function search(context: ToolContext, sound: SoundQuery): Promise<void> {
  foundTracks(context, await context.source.byTag?.(sound, context.search));
}
