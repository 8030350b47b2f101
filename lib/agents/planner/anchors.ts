import { setTimeout as sleep } from "node:timers/promises";
import type { Anchor } from "@/lib/contracts/brief";
import { isName, type Wish } from "@/lib/contracts/wish";
import { nameOfWish } from "@/lib/memory/chips";
import { type Artist, makeArtist, mergeArtists } from "@/lib/music/artist";
import { anyOf, describeWork } from "@/lib/music/prose";
import type { Track, Work } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { MusicSource, SearchContext } from "@/lib/sources/source";
import type { TurnRun } from "../turn-run";

/** Leaves most of a turn's time for the search itself. */
export const LOOK_UP_MS = 1500;
const NAMES_LOOKED_UP = 12;
/** Once one source has found an artist, how long the others have to add what it lacks, such as genres. */
const OTHERS_MS = 400;

/** `thorough` is false when a source failed, was offline or was too slow, so what is missing may yet exist. */
type Grounding = { anchors: Anchor[]; missing: Wish[]; thorough: boolean };

/** Finds each named artist, song and album in the sources, falling back from a work to its artist. */
export async function findAnchors(wishes: Wish[], run: TurnRun): Promise<Grounding> {
  const named = wishes.filter(isName);
  const names = named.slice(-NAMES_LOOKED_UP);
  if (names.length < named.length) run.notes.add(`I went by the last ${NAMES_LOOKED_UP} names only.`);
  const found = new Map<Wish, Anchor>();
  const failuresBefore = run.failures;
  const local = run.deps.sources.filter(({ name }) => name === "catalog");
  const live = run.deps.sources.filter(({ name }) => name !== "catalog");

  const inTime = await run.searchWithin(LOOK_UP_MS, (context) =>
    Promise.all(
      names.map(async (wish) => {
        for (const sources of [local, live]) {
          const anchor = await new LookUp(sources, run, context).anchorOf(wish, found.get(wish)?.artist);
          if (anchor) found.set(wish, anchor);
          if (anchor && (anchor.wish.type === "artist") === (wish.type === "artist")) return;
        }
      }),
    ),
  );
  if (!inTime) run.notes.add("The live sources were too slow to look up every name.");
  for (const [wish, anchor] of found) {
    if (wish.artist && anchor.wish.type === "artist") {
      run.notes.add(
        `I could not find ${describeWork({ title: wish.value, artist: anchor.artist.name })}, so I went by the artist.`,
      );
    }
  }
  return {
    anchors: names.flatMap((wish) => found.get(wish) ?? []),
    missing: names.filter((wish) => !found.has(wish)),
    thorough: inTime && run.failures === failuresBefore,
  };
}

export function describeMissing({ missing, thorough }: Omit<Grounding, "anchors">, vocabulary: Vocabulary): string {
  const names = anyOf(missing.map((wish) => nameOfWish(wish, vocabulary)));
  return `I could not find ${names}${thorough ? " in my sources" : ", though not every source could be asked"}.`;
}

class LookUp {
  constructor(
    private readonly sources: MusicSource[],
    private readonly run: TurnRun,
    private readonly context: SearchContext,
  ) {}

  /** `known` is the work's artist, where an earlier source had them but not the work. */
  async anchorOf(wish: Wish, known: Artist | undefined): Promise<Anchor | null> {
    const work = wish.type === "artist" ? null : await this.work(wish);
    const [track] = work?.tracks ?? [];
    if (work && track) {
      const artist = known ?? (await this.artist(track.artist));
      const value = work.type === "track" ? track.title : wish.value;
      const own = artist?.id === track.artistId ? artist : artistOf(track);
      return { wish: { ...wish, type: work.type, value, artist: track.artist }, artist: own, tracks: work.tracks };
    }
    const artist = known ?? (await this.artist(wish.artist ?? wish.value));
    return artist && { wish: { type: "artist", value: artist.name, role: wish.role }, artist, tracks: [] };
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
  private async work(wish: Wish): Promise<{ type: "track" | "album"; tracks: Track[] } | null> {
    if (wish.track) return { type: "track", tracks: [wish.track] };
    const work = { title: wish.value, artist: wish.artist ?? null };
    const types = wish.type === "album" ? (["album", "track"] as const) : (["track", "album"] as const);
    for (const type of types) {
      const tracks = await firstOf(this.sources.map((source) => this.tracksOf(type, work, source)));
      if (!tracks) continue;
      const studio = tracks.filter(({ version }) => version === "studio");
      return { type, tracks: type === "album" ? tracks : [...originalFirst(studio), ...tracks].slice(0, 1) };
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
