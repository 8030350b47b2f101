import { setTimeout as sleep } from "node:timers/promises";
import type { Anchor } from "@/lib/contracts/brief";
import type { Criterion } from "@/lib/contracts/query";
import { type Artist, makeArtist, mergeArtists } from "@/lib/music/artist";
import { anyOf } from "@/lib/music/prose";
import { type Track, type Work, workSchema } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { chipIdOf, nameOf } from "@/lib/query/criterion";
import { isName } from "@/lib/query/kinds";
import type { MusicSource, SearchContext } from "@/lib/sources/source";
import type { TurnRun } from "../turn-run";

/** Room for one retry, with most of a turn's time left for the search itself. */
export const LOOK_UP_MS = 2000;
const NAMES_LOOKED_UP = 12;
/** Once one source has found an artist, how long the others have to add what it lacks, such as genres. */
const OTHERS_MS = 400;

/** `thorough` is false when a source failed, was offline or was too slow, so what is missing may yet exist. */
type Missing = { missing: Criterion[]; thorough: boolean };

/** Finds each named artist, song and album in the sources, falling back from a work to its artist. By chip id. */
export async function findAnchors(
  criteria: Criterion[],
  run: TurnRun,
): Promise<Missing & { found: Map<string, Anchor> }> {
  const named = criteria.filter((own) => isName(own) && own.op !== "not");
  const names = named.slice(-NAMES_LOOKED_UP);
  if (names.length < named.length) run.notes.add(`I went by the last ${NAMES_LOOKED_UP} names only.`);
  const found = new Map<Criterion, Anchor>();
  const failuresBefore = run.failures;
  const local = run.deps.sources.filter(({ name }) => name === "catalog");
  const live = run.deps.sources.filter(({ name }) => name !== "catalog");

  const inTime = await run.searchWithin(LOOK_UP_MS, (context) =>
    Promise.all(
      names.map(async (wish) => {
        for (const sources of [local, live]) {
          const anchor = await new LookUp(sources, run, context).anchorOf(wish, found.get(wish)?.artist);
          if (anchor) found.set(wish, anchor);
          if (anchor && (anchor.criterion.field === "artist") === (wish.field === "artist")) return;
        }
      }),
    ),
  );
  if (!inTime) run.notes.add("The live sources were too slow to look up every name.");
  for (const [wish, anchor] of found) {
    if (workOf(wish)?.artist && anchor.criterion.field === "artist") {
      run.notes.add(`I could not find ${nameOf(wish, run.deps.vocabulary)}, so I went by the artist.`);
    }
  }
  return {
    found: new Map(names.flatMap((wish) => [found.get(wish) ?? []].flat().map((anchor) => [chipIdOf(wish), anchor]))),
    missing: names.filter((wish) => !found.has(wish)),
    thorough: inTime && run.failures === failuresBefore,
  };
}

export function describeMissing({ missing, thorough }: Missing, vocabulary: Vocabulary): string {
  const names = anyOf(missing.map((wish) => nameOf(wish, vocabulary)));
  return `I could not find ${names}${thorough ? " in my sources" : ", though not every source could be asked"}.`;
}

class LookUp {
  constructor(
    private readonly sources: MusicSource[],
    private readonly run: TurnRun,
    private readonly context: SearchContext,
  ) {}

  /** `known` is the work's artist, where an earlier source had them but not the work. */
  async anchorOf(wish: Criterion, known: Artist | undefined): Promise<Anchor | null> {
    const named = workOf(wish);
    const work = named && (await this.work(wish, named));
    const [track] = work?.tracks ?? [];
    if (work && track) {
      const artist = known ?? (await this.artist(track.artist));
      const value = { title: work.field === "track" ? track.title : named.title, artist: track.artist };
      const own = artist?.id === track.artistId ? artist : artistOf(track);
      return { criterion: { ...wish, field: work.field, value }, artist: own, tracks: work.tracks };
    }
    const artist = known ?? (await this.artist(named ? (named.artist ?? named.title) : String(wish.value)));
    return artist && { criterion: { ...wish, field: "artist", value: artist.name }, artist, tracks: [] };
  }

  private async artist(name: string): Promise<Artist | null> {
    const accounts: (Artist | null)[] = this.sources.map(() => null);
    const asked = this.sources.map(async (source, index) => {
      const account = await this.run.attempt(() => source.findArtist?.(name, this.context), this.context);
      accounts[index] = account;
      return account;
    });
    if (!(await firstOf(asked))) return null;
    const patience = Math.min(OTHERS_MS, (this.context.deadline - Date.now()) / 2);
    await Promise.race([Promise.all(asked), sleep(Math.max(0, patience), null, { ref: false })]);
    return accounts.filter((account) => account !== null).reduce(mergeArtists);
  }

  /** People mix up songs and albums, so the other kind is tried too. */
  private async work(wish: Criterion, work: Work): Promise<{ field: "track" | "album"; tracks: Track[] } | null> {
    if (wish.track) return { field: "track", tracks: [wish.track] };
    const types = wish.field === "album" ? (["album", "track"] as const) : (["track", "album"] as const);
    for (const type of types) {
      const tracks = await firstOf(this.sources.map((source) => this.tracksOf(type, work, source)));
      if (!tracks) continue;
      const studio = tracks.filter(({ version }) => version === "studio");
      return { field: type, tracks: type === "album" ? tracks : [...originalFirst(studio), ...tracks].slice(0, 1) };
    }
    return null;
  }

  private async tracksOf(type: "track" | "album", work: Work, source: MusicSource): Promise<Track[] | null> {
    const { run, context } = this;
    const tracks = await run.attempt(
      () => (type === "track" ? source.findTracks?.(work, context) : source.albumTracks?.(work, context)),
      context,
    );
    return tracks?.length ? tracks.map(run.deps.catalog.enrich) : null;
  }
}

function workOf({ value }: Criterion): Work | undefined {
  return workSchema.safeParse(value).data;
}

/** Of one song by equally known artists, the earliest is the likeliest to be the original. */
function originalFirst(tracks: Track[]): Track[] {
  const fame = tracks[0]?.popularity ?? null;
  const rivals = tracks.filter(({ popularity, year }) => fame !== null && popularity === fame && year !== null);
  const isContested = rivals[0] === tracks[0] && rivals.some(({ artistId }) => artistId !== tracks[0]?.artistId);
  return isContested ? rivals.toSorted((a, b) => (a.year ?? 0) - (b.year ?? 0)) : tracks;
}

/** The first source to know wins, so one that hangs holds nothing up. */
function firstOf<T>(answers: Promise<T | null>[]): Promise<T | null> {
  return new Promise((resolve) => {
    const heard = answers.map(async (answer) => {
      const result = await answer;
      if (result !== null) resolve(result);
    });
    Promise.all(heard).then(() => resolve(null));
  });
}

function artistOf({ artist, artistId, genres, popularity, country, year, sound }: Track): Artist {
  return makeArtist(artist, { id: artistId, genres, popularity, country, year, sound });
}
