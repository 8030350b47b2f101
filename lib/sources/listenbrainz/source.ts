import { setImmediate as nextTick } from "node:timers/promises";
import { type Artist, makeArtist } from "@/lib/music/artist";
import { sameName } from "@/lib/music/names";
import { LITTLE_KNOWN } from "@/lib/music/popularity";
import { mergeTracks, recordingIdOf, type Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Purpose } from "../http/budget";
import { deepCutsIn, distinct, isFoundByName, isGenuine } from "../matching";
import type { Kindred, MusicSource, SearchContext, SoundQuery } from "../source";
import { readTags, searchTags } from "../tags";
import { ArtistRadio } from "./artist-radio";
import type { ListenBrainzClient } from "./client";
import { trackOfRecording, trackOfRow } from "./convert";
import type { MusicBrainzClient } from "./musicbrainz";
import type { MusicBrainzArtist } from "./musicbrainz-replies";
import { Recordings } from "./recordings";
import type { RecordingRow } from "./replies";

/** The kin's tracks come with them, and songs asked for together share their requests. */
const REACH = 6;
/**
 * At one call a second, a turn has time for two on each host. A search takes one of each, and filling gaps the
 * other, so there is one search. Only a second named artist, whom no other service can supply, is worth the gaps.
 */
const SEARCHES = { most: 1, mostWhenAlone: 2 };
/** Scores count shared listening sessions and have no scale, so they are read against the best. Kin come with none. */
const CLOSENESS = { least: 0.4, most: 0.85, kin: 0.7 };
const SIMILAR_TRACKS = 30;

export function listenBrainzSource(
  client: ListenBrainzClient,
  musicBrainz: MusicBrainzClient,
  vocabulary: Vocabulary,
  { isAlone }: { isAlone: boolean },
): MusicSource {
  const recordings = new Recordings(client, vocabulary);
  const radio = new ArtistRadio(client, recordings);
  /** The look-up of each turn's seed. A tag waits for it, and has the search only if the seed is unknown. */
  const seedLookUps = new WeakMap<SearchContext["spent"], Promise<unknown>>();

  function maySearch(subject: string, context: SearchContext, most = SEARCHES.most): boolean {
    return client.withinRation(context, "searches", subject, most);
  }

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

  async function topTracks(artist: Artist, context: SearchContext): Promise<Track[]> {
    const drawn = radio.alreadyDrawn(artist, context);
    if (drawn) return drawn;
    if (!maySearch(`by ${artist.id}`, context, isAlone ? SEARCHES.mostWhenAlone : SEARCHES.most)) return [];
    const mbid = await idOf(artist, context);
    return mbid ? radio.tracks(artist, mbid, context) : [];
  }

  async function inEra(tag: string, { years }: SoundQuery, context: SearchContext): Promise<Track[]> {
    if (!client.withinRation(context, "eras", tag, SEARCHES.most)) return [];
    const rows = await musicBrainz.recordings(tag, years, context);
    return rows.flatMap((row) => trackOfRecording(row, vocabulary) ?? []);
  }

  async function tagged(tag: string, query: SoundQuery, context: SearchContext): Promise<Track[]> {
    await seedLookUps.get(context.spent);
    if (!maySearch(`tag ${tag}`, context)) return [];
    const band = query.popularity <= LITTLE_KNOWN ? "buried" : "known";
    const found = [...(await recordings.withIds(await client.byTag(tag, band, context), context)).values()];
    // The counts would take the call that has to say who sings and where they are from.
    if (query.limitsArtist) return found.map(({ track }) => track);
    const tracks = await recordings.withPopularity(found, context);
    const direction = band === "known" ? -1 : 1;
    return tracks.sort((a, b) => direction * ((a.popularity ?? 0) - (b.popularity ?? 0)));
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
      if (!client.withinRation(context, "seeds", artist.id, SEARCHES.most)) return [];
      const lookUp = idOf(artist, context);
      seedLookUps.set(context.spent, Promise.allSettled([lookUp]));
      const mbid = await lookUp;
      const kin = mbid && maySearch(`like ${artist.id}`, context) ? await radio.kin(mbid, context) : [];
      return kin.map((item) => ({ item, closeness: CLOSENESS.kin, stated: true }));
    },
    async similarTracks(track, context) {
      if (!maySearch(`like ${track.id}`, context)) return [];
      const mbid = recordingIdOf(track) ?? (await recordings.named(track, context, "search")).map(recordingIdOf)[0];
      const rows = mbid ? await client.similarRecordings(mbid, context) : [];
      const kindred = byScore(rows)
        .filter(({ item }) => isGenuine(item))
        .slice(0, SIMILAR_TRACKS);
      const tracks = await recordings.detailed(
        kindred.map(({ item }) => item),
        context,
        "search",
      );
      return kindred.map((kin, index) => ({ ...kin, item: tracks[index] ?? kin.item }));
    },
    topTracks,
    deepCuts: async (artist, context) => deepCutsIn(await topTracks(artist, context)),
    async byTag(query, context) {
      const tag = searchTags(query).find(({ facts }) => Object.keys(facts).length > 0);
      if (!tag) return [];
      // A name says more than a tag, so its search gets to ask first.
      await nextTick();
      const found = await (query.years.length > 0 ? inEra : tagged)(tag.text, query, context);
      const tracks = distinct(found.filter(isGenuine));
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
function byScore(rows: (RecordingRow & { score: number })[]): Kindred<Track>[] {
  const best = Math.max(1, ...rows.map(({ score }) => score));
  const kindred = new Map<string, Kindred<Track>>();
  for (const row of rows.toSorted((a, b) => b.score - a.score)) {
    const item = trackOfRow(row);
    const closeness = CLOSENESS.least + ((CLOSENESS.most - CLOSENESS.least) * row.score) / best;
    if (!kindred.has(item.id)) kindred.set(item.id, { item, closeness, stated: true });
  }
  return [...kindred.values()];
}
