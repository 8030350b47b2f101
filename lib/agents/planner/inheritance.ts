import { DEFAULT_COUNT } from "@/lib/contracts/action";
import type { Anchor } from "@/lib/contracts/brief";
import type { Topic } from "@/lib/contracts/memory";
import { IDLE_PLAN } from "@/lib/contracts/plan";
import { type EntityType, isName, type Wish } from "@/lib/contracts/wish";
import { makeBrief } from "@/lib/memory/brief";
import { labelOfWish } from "@/lib/memory/chips";
import { emptyMemory } from "@/lib/memory/memory";
import { emptyProfile } from "@/lib/memory/profile";
import { allOf } from "@/lib/music/prose";
import { songKey, type Track } from "@/lib/music/track";
import type { SearchContext } from "@/lib/sources/source";
import { createGate } from "../evidence/gate";
import { requirementsOf } from "../evidence/requirements";
import { type Target, targetOf } from "../evidence/target";
import type { TurnRun } from "../turn-run";
import { LOOK_UP_MS } from "./anchors";

const LIMITS: readonly EntityType[] = ["era", "voice", "place", "language", "theme", "instrument", "quality"];
const GENRE_SAMPLE = 80;
/** A limit survives a new genre only if this share of its tracks keep to it. */
const COMMON_IN_GENRE = 0.15;

/** What a message added, with its names looked up. `shown` are the song keys of the conversation so far. */
type Newcomers = { fresh: Wish[]; anchors: Anchor[]; shown: string[] };

/** Drops the inherited limits that a newly named artist, song or genre cannot meet: "the 80s", then "add some Drake". */
export async function dropClashingLimits(
  topic: Topic,
  { fresh, anchors, shown }: Newcomers,
  run: TurnRun,
): Promise<Topic> {
  // A seed's kin can have any mood, but one artist's or one genre's songs may not.
  const isOwn = ({ type, role }: Wish): boolean => role === "want" && (type === "genre" || isName({ type }));
  const limits = fresh.some(isOwn) ? [...LIMITS, "mood"] : LIMITS;
  const inherited = topic.wishes.filter((wish) => limits.includes(wish.type) && !fresh.includes(wish));
  const genres = fresh.filter(({ type, role }) => type === "genre" && role === "want");
  const isNewName = fresh.some((wish) => isName(wish) && wish.role !== "avoid");
  if (inherited.length === 0 || (!isNewName && genres.length === 0)) return topic;

  let clashing: Wish[] = [];
  await run.searchWithin(LOOK_UP_MS, async (context) => {
    const samples = isNewName
      ? await Promise.all(anchors.map((anchor) => tracksOf(anchor, shown, run, context)))
      : [await genreSample(genres, run, context)];
    const needed = (sample: Track[], { type }: Wish): number =>
      isNewName ? 1 : type === "mood" ? DEFAULT_COUNT : Math.max(1, sample.length * COMMON_IN_GENRE);
    clashing = inherited.filter((limit) =>
      samples.some((sample) => sample.filter(keepsTo(limit, run)).length < needed(sample, limit)),
    );
  });
  if (clashing.length > 0) {
    run.notes.add(
      `I let go of ${allOf(clashing.map((wish) => `“${labelOfWish(wish, run.deps.vocabulary)}”`))}, which did not go with this.`,
    );
  }
  return { ...topic, wishes: topic.wishes.filter((wish) => !clashing.includes(wish)) };
}

async function tracksOf(
  { artist, tracks }: Anchor,
  shown: string[],
  run: TurnRun,
  context: SearchContext,
): Promise<Track[]> {
  if (tracks.length > 0) return tracks;
  const all = (await run.deps.catalog.source.topTracks?.(artist, context)) ?? [];
  // A song that has been shown cannot meet the limit again.
  const unheard = all.filter(({ id }) => !shown.includes(songKey(id)));
  return unheard.length > 0 ? unheard : all;
}

async function genreSample(genres: Wish[], run: TurnRun, context: SearchContext): Promise<Track[]> {
  const { target, keeps } = testFor(genres, run);
  const query = { ...target, limit: GENRE_SAMPLE, seed: "", accepts: (): boolean => true };
  return ((await run.deps.catalog.source.byTag?.(query, context)) ?? []).filter(keeps);
}

function keepsTo(limit: Wish, run: TurnRun): (track: Track) => boolean {
  return testFor([limit], run).keeps;
}

function testFor(wishes: Wish[], { deps: { vocabulary } }: TurnRun): { target: Target; keeps(track: Track): boolean } {
  const memory = emptyMemory();
  const brief = makeBrief({
    topic: { ...memory.topic, wishes },
    anchors: [],
    count: 1,
    memory,
    profile: emptyProfile(),
    heard: [],
  });
  const target = targetOf(brief, IDLE_PLAN, vocabulary);
  const gate = createGate(brief, vocabulary);
  const requirements = requirementsOf(brief, target, vocabulary);
  return { target, keeps: (track) => !gate.refusalOf(track) && requirements.every(({ met }) => met(track)) };
}
