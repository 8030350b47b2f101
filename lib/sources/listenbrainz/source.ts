import { type Artist, makeArtist } from "@/lib/music/artist";
import { sameName } from "@/lib/music/names";
import { LITTLE_KNOWN, popularityOfAudience } from "@/lib/music/popularity";
import { DEEP_CUT, mergeTracks, type Track } from "@/lib/music/track";
import { isImitator } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Purpose } from "../http/budget";
import { chartOf, distinct, isFoundByName, isGenuine } from "../matching";
import type { Kindred, MusicSource, SearchContext, SoundQuery } from "../source";
import { readTags, searchTags } from "../tags";
import type { ListenBrainzClient } from "./client";
import { trackOfRecording, trackOfRow } from "./convert";
import type { MusicBrainzClient } from "./musicbrainz";
import type { MusicBrainzArtist } from "./musicbrainz-replies";
import { mbidOf, Recordings } from "./recordings";

/** Following an artist up takes two requests here. */
const REACH = 2;
const PER_TURN = { seeds: 2, tags: 1 };
const BANDS = { known: { pop_begin: 60, pop_end: 100 }, buried: { pop_begin: 15, pop_end: 60 } };
/** Scores count shared listening sessions and have no scale, so they are read against the best. */
const CLOSENESS = { least: 0.4, most: 0.85 };
const SIMILAR_TRACKS = 30;

export function listenBrainzSource(
  client: ListenBrainzClient,
  musicBrainz: MusicBrainzClient,
  vocabulary: Vocabulary,
): MusicSource {
  const recordings = new Recordings(client, vocabulary);

  async function artistNamed(name: string, context: SearchContext, purpose: Purpose): Promise<Artist | null> {
    const row = bestKnown(await musicBrainz.artists(name, context, purpose), name);
    if (!row) return null;
    const { genres, moods } = readTags(row.tags, vocabulary);
    return makeArtist(row.name, { genres, moods, country: row.country ?? null, sourceIds: { musicbrainz: row.id } });
  }

  async function idOf(artist: Artist, context: SearchContext): Promise<string | undefined> {
    if (artist.sourceIds.musicbrainz || !isFoundByName(artist)) return artist.sourceIds.musicbrainz;
    return (await artistNamed(artist.name, context, "search"))?.sourceIds.musicbrainz;
  }

  async function sample(artist: Artist, band: keyof typeof BANDS, context: SearchContext): Promise<Track[]> {
    const mbid = await idOf(artist, context);
    const found = mbid ? await recordings.withIds(await client.byArtist(mbid, BANDS[band], context), context) : [];
    return chartOf(
      artist,
      found.map(({ track }) => track),
    );
  }

  async function tagged(tag: string, { years, popularity }: SoundQuery, context: SearchContext): Promise<Track[]> {
    if (years.length > 0) {
      return (await musicBrainz.recordings(tag, years, context)).flatMap(
        (row) => trackOfRecording(row, vocabulary) ?? [],
      );
    }
    const mbids = await client.byTag(tag, popularity <= LITTLE_KNOWN ? BANDS.buried : BANDS.known, context);
    return recordings.withPopularity(await recordings.withIds(mbids, context), context);
  }

  return {
    name: "listenbrainz",
    reach: REACH,
    findArtist: (name, context) => artistNamed(name, context, "name"),
    async findTracks({ artist, title }, context) {
      return artist
        ? recordings.detailed(await recordings.named({ artist, title }, context, "name"), context, "name")
        : [];
    },
    async similarArtists(artist, context) {
      if (!client.withinRation(context, "seeds", artist.id, PER_TURN.seeds)) return [];
      const mbid = await idOf(artist, context);
      const rows = mbid ? (await client.similarArtists(mbid, context)).filter(({ name }) => !isImitator(name)) : [];
      const listeners = await client.listeners(
        rows.map((row) => row.artist_mbid),
        context,
      );
      return byScore(rows, ({ name, artist_mbid }) =>
        makeArtist(name, {
          popularity: popularityOfAudience(listeners.get(artist_mbid), "listenbrainz"),
          sourceIds: { musicbrainz: artist_mbid },
        }),
      );
    },
    async similarTracks(track, context) {
      const mbid = mbidOf(track) ?? (await recordings.named(track, context, "search")).map(mbidOf)[0];
      const rows = mbid ? await client.similarRecordings(mbid, context) : [];
      const kindred = byScore(rows, trackOfRow)
        .filter(({ item }) => isGenuine(item))
        .slice(0, SIMILAR_TRACKS);
      const tracks = await recordings.detailed(
        kindred.map(({ item }) => item),
        context,
        "search",
      );
      return kindred.map((kin, index) => ({ ...kin, item: tracks[index] ?? kin.item }));
    },
    topTracks: (artist, context) => sample(artist, "known", context),
    deepCuts: async (artist, context) =>
      (await sample(artist, "buried", context)).map((track) => ({
        ...track,
        standing: Math.min(track.standing ?? 1, DEEP_CUT),
      })),
    async byTag(query, context) {
      const tag = searchTags(query).find(({ facts }) => Object.keys(facts).length > 0);
      if (!tag || !client.withinRation(context, "tags", tag.text, PER_TURN.tags)) return [];
      const tracks = distinct((await tagged(tag.text, query, context)).filter(isGenuine));
      return tracks.map((track) => mergeTracks(track, { ...track, ...tag.facts }));
    },
    details: (tracks, context) => recordings.detailed(tracks, context, "detail"),
  };
}

/** A search's score measures only the text. Among namesakes, the most tagged is the best known. */
function bestKnown(rows: MusicBrainzArtist[], name: string): MusicBrainzArtist | undefined {
  const votes = ({ tags }: MusicBrainzArtist): number => tags.reduce((sum, { count }) => sum + (count ?? 0), 0);
  const bearers = rows.filter((row) => [row, ...row.aliases].some((known) => sameName(known.name, name)));
  return bearers.sort(
    (a, b) => Number(sameName(b.name, name)) - Number(sameName(a.name, name)) || votes(b) - votes(a),
  )[0];
}

/** Closest first and each once: the labs send neither. */
function byScore<Row extends { score: number }, T extends { id: string }>(
  rows: Row[],
  itemOf: (row: Row) => T,
): Kindred<T>[] {
  const best = Math.max(1, ...rows.map(({ score }) => score));
  const kindred = new Map<string, Kindred<T>>();
  for (const row of rows.toSorted((a, b) => b.score - a.score)) {
    const item = itemOf(row);
    const closeness = CLOSENESS.least + ((CLOSENESS.most - CLOSENESS.least) * row.score) / best;
    if (!kindred.has(item.id)) kindred.set(item.id, { item, closeness, stated: true });
  }
  return [...kindred.values()];
}
