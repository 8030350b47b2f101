import { type Artist, makeArtist } from "@/lib/music/artist";
import { sameName } from "@/lib/music/names";
import { DEEP_CUT, type Track } from "@/lib/music/track";
import { isImitator } from "@/lib/music/versions";
import { distinct, standingAt, withArtist } from "../matching";
import type { SearchContext } from "../source";
import type { Draw, ListenBrainzClient, Sample } from "./client";
import type { Recording, Recordings } from "./recordings";

/** The radio draws at random, so far more is drawn than kept: then the listen counts pick the best known. */
const OWN: Draw & { kept: number } = { kin: 0, recordings: 1000, topPercent: 100, kept: 50 };
const KIN: Draw & { kept: number } = { kin: 8, recordings: 100, topPercent: 40, kept: 5 };

/** An artist's tracks, or all their kin with a few tracks each, for one request to each host. */
export class ArtistRadio {
  /** The kin's tracks by the artist's id, for as long as the turn that found them. */
  private readonly drawn = new WeakMap<SearchContext["spent"], Map<string, Track[]>>();

  constructor(
    private readonly client: ListenBrainzClient,
    private readonly recordings: Recordings,
  ) {}

  async tracks(artist: Artist, mbid: string, context: SearchContext): Promise<Track[]> {
    const [sample] = await this.samples(mbid, OWN, (drawn) => drawn.artistMbid === mbid, context);
    return sample ? tracksOf(artist, sample, await this.recordings.withIds(sample.mbids, context)) : [];
  }

  async kin(mbid: string, context: SearchContext): Promise<Artist[]> {
    const samples = await this.samples(
      mbid,
      KIN,
      ({ artistMbid, name }) => artistMbid !== mbid && !isImitator(name),
      context,
    );
    const named = await this.recordings.withIds(
      samples.flatMap(({ mbids }) => mbids),
      context,
    );
    const drawn = this.drawn.get(context.spent) ?? new Map<string, Track[]>();
    this.drawn.set(context.spent, drawn);
    return samples.map((sample) => {
      const artist = makeArtist(sample.name, { sourceIds: { musicbrainz: sample.artistMbid } });
      drawn.set(sample.artistMbid, tracksOf(artist, sample, named));
      return artist;
    });
  }

  /** The tracks that came with an artist whom `kin` gave in this turn. */
  alreadyDrawn({ sourceIds }: Artist, { spent }: SearchContext): Track[] | undefined {
    return this.drawn.get(spent)?.get(sourceIds.musicbrainz ?? "");
  }

  private async samples(
    mbid: string,
    draw: typeof OWN,
    isWanted: (sample: Sample) => boolean,
    context: SearchContext,
  ): Promise<Sample[]> {
    const samples = (await this.client.byArtist(mbid, draw, context)).filter(isWanted);
    return samples.map((sample) => ({ ...sample, mbids: sample.mbids.slice(0, draw.kept) }));
  }
}

/**
 * The top recording is never drawn, so each stands a place lower than in the sample. When others were left out too,
 * it may stand lower still, and only the deep cuts are certain.
 */
function tracksOf(artist: Artist, { mbids, isWhole }: Sample, named: Map<string, Recording>): Track[] {
  return distinct(mbids.flatMap((mbid) => named.get(mbid)?.track ?? [])).map((track, place) => {
    if (!sameName(track.artist, artist.name)) return track;
    const standing = standingAt(place + 1);
    return { ...withArtist(track, artist), standing: isWhole || standing <= DEEP_CUT ? standing : null };
  });
}
