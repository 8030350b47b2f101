import { setTimeout as sleep } from "node:timers/promises";
import type { Anchor } from "@/lib/contracts/brief";
import { isName, type Wish } from "@/lib/contracts/wish";
import { type Artist, makeArtist, mergeArtists } from "@/lib/music/artist";
import { describeWork } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import type { MusicSource, SearchContext } from "@/lib/sources/source";
import type { TurnRun } from "../turn-run";

/** Leaves most of a turn's time for the search itself. */
export const LOOK_UP_MS = 1500;
const NAMES_LOOKED_UP = 12;
/** Once one source has found an artist, how long the others have to add what it lacks, such as genres. */
const OTHERS_MS = 400;

/** `thorough` is false when a source failed, was offline or was too slow, so what is missing may yet exist. */
export type Grounding = { anchors: Anchor[]; missing: Wish[]; thorough: boolean };

/** Finds each named artist, song and album in the sources, falling back from a work to its artist. */
export async function findAnchors(wishes: Wish[], run: TurnRun): Promise<Grounding> {
  const names = wishes.filter(isName).slice(-NAMES_LOOKED_UP);
  const found = new Map<Wish, Anchor>();
  const failuresBefore = run.failures;
  const local = run.parts.sources.filter(({ name }) => name === "catalog");
  const live = run.parts.sources.filter(({ name }) => name !== "catalog");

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
        `I could not find ${describeWork({ title: wish.value })}, so I went by its artist, ${anchor.artist.name}.`,
      );
    }
  }
  return {
    anchors: names.flatMap((wish) => found.get(wish) ?? []),
    missing: names.filter((wish) => !found.has(wish)),
    thorough: inTime && run.failures === failuresBefore,
  };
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
    for (const type of wish.type === "album" ? (["album", "track"] as const) : (["track", "album"] as const)) {
      const tracks = await this.first(async (source) => {
        const found = await (type === "track" ? source.findTracks : source.albumTracks)?.call(
          source,
          work,
          this.context,
        );
        return found?.length ? found.map(this.run.parts.catalog.enrich) : null;
      });
      if (tracks)
        return {
          type,
          tracks:
            type === "track"
              ? [tracks.find(({ version }) => version === "studio") ?? tracks[0]].flatMap((one) => one ?? [])
              : tracks,
        };
    }
    return null;
  }

  private first<T>(ask: (source: MusicSource) => Promise<T | null> | undefined): Promise<T | null> {
    return firstOf(this.sources.map((source) => this.run.attempt(() => ask(source), this.context)));
  }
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
