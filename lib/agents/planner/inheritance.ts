import type { Anchor } from "@/lib/contracts/brief";
import { type Criterion, DEFAULT_COUNT } from "@/lib/contracts/query";
import { songKey, type Track } from "@/lib/music/track";
import { fieldOf } from "@/lib/query/fields";
import { isAskedByName, isSubject } from "@/lib/query/kinds";
import { featuresOf, surelyMeets } from "@/lib/ranking/features";
import { plainSearch } from "@/lib/ranking/sound-query";
import { canFillGaps, standaloneContext } from "@/lib/sources/source";
import type { Dependencies } from "../dependencies";
import { LOOK_UP_MS } from "./anchors";

const ORIGINS = ["place", "language"];
const GENRE_SAMPLE = 80;
/** A limit survives a new genre only if this share of its tracks keep to it. */
const COMMON_IN_GENRE = 0.15;

/** The older wishes that a newly named artist, song or genre cannot meet: "the 80s", then "add some Drake". */
export async function clashingWishes(
  criteria: Criterion[],
  anchors: Anchor[],
  shown: string[],
  deps: Dependencies,
): Promise<Criterion[]> {
  const { vocabulary, catalog } = deps;
  const subjects = criteria.filter((own) => own.age === 0 && isSubject(own));
  const named = anchors.filter(({ criterion }) => criterion.age === 0);
  const genres = subjects.filter(({ field }) => field === "genre");
  // A seed's kin can have any mood, but one artist's or one genre's songs may not. The occasion always stays.
  const staying = genres.length > 0 || subjects.some(isAskedByName) ? ["activity"] : ["activity", "mood"];
  const older = criteria.filter(
    (own) => own.age > 0 && own.op !== "not" && !isSubject(own) && !fieldOf(own).isDial && !staying.includes(own.field),
  );
  if (older.length === 0) return [];

  const context = { vocabulary, anchors };
  const search = standaloneContext(LOOK_UP_MS);
  const sampleOf = async (wishes: Criterion[], size: number): Promise<Track[]> =>
    (await catalog.source.byTag?.(plainSearch(wishes, context, size), search)) ?? [];
  if (named.length + genres.length === 0) return clashingOrigins(criteria, older, sampleOf);
  const tracksOf = async ({ artist, tracks }: Anchor): Promise<Track[]> => {
    const all = tracks.length > 0 ? tracks : ((await catalog.source.topTracks?.(artist, search)) ?? []);
    // A song that has been shown cannot meet the limit again.
    const unheard = all.filter(({ id }) => !shown.includes(songKey(id)));
    return unheard.length > 0 ? unheard : all;
  };
  const samples = named.length > 0 ? await Promise.all(named.map(tracksOf)) : [await sampleOf(genres, GENRE_SAMPLE)];
  const canAsk = canFillGaps(deps.sources);
  return featuresOf(older, context).flatMap((feature) => {
    // A fact that only a live source has says nothing against a wish.
    const isScarce = canAsk && feature.criteria.some((own) => fieldOf(own).scarcity);
    const isMood = feature.criteria.some(({ field }) => field === "mood");
    const isMet = (sample: Track[]): boolean =>
      sample.filter((track) => (feature.score(track) === null ? isScarce : surelyMeets(feature, track))).length >=
      (named.length > 0 ? 1 : isMood ? DEFAULT_COUNT : Math.max(1, sample.length * COMMON_IN_GENRE));
    return samples.every((sample) => isMet(sample) || (isScarce && sample.length === 0)) ? [] : feature.criteria;
  });
}

/** "In French" goes with a later "from Belgium", and gives way to "from Germany". */
async function clashingOrigins(
  criteria: Criterion[],
  older: Criterion[],
  sampleOf: (wishes: Criterion[], size: number) => Promise<Track[]>,
): Promise<Criterion[]> {
  const wishes = criteria.filter(({ op }) => op === "is");
  const origins = wishes.filter(({ field, group }) => ORIGINS.includes(field) && group === undefined);
  const stale = origins.filter((own) => older.includes(own));
  if (stale.length === 0 || stale.length === origins.length) return [];
  const [example] = await sampleOf([...origins, ...wishes.filter(({ field }) => field === "genre")], 1);
  return example ? [] : stale;
}
