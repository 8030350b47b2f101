import { type Artist, makeArtist } from "@/lib/music/artist";
import { clamp } from "@/lib/music/numbers";
import { LITTLE_KNOWN, popularityOfAudience } from "@/lib/music/popularity";
import { lacks, mergeTracks, type Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { chartOf, deepCutsIn, distinct, isFoundByName, isGenuine } from "../matching";
import type { MusicSource, SearchContext, SoundQuery } from "../source";
import { eraTag, readTags, searchTags } from "../tags";
import type { LastfmClient } from "./client";
import { isReal, trackOf, trackOfInfo, tracksOf } from "./convert";
import { lookUps } from "./look-ups";

const REACH = 3;
const PER_TURN = { seeds: 2, tags: 2, details: 3 };
const LISTED = 50;
/** A tag's first page is all hits; its little-known artists begin about here. */
const OBSCURE_PAGE = 4;
/** `match` is relative to the closest and falls steeply, though all that are listed are kin. */
const FARTHEST_KIN = 0.45;

const INSTRUMENTAL = { text: "instrumental", facts: { instrumental: true } };

export function lastfmSource(client: LastfmClient, vocabulary: Vocabulary): MusicSource {
  async function topTracks(artist: Artist, context: SearchContext): Promise<Track[]> {
    if (!isFoundByName(artist)) return [];
    const reply = await client.ask("artist.getTopTracks", { artist: artist.name, limit: LISTED }, context, "search");
    const rows = reply?.toptracks.track ?? [];
    // The best-known track's listeners are most of the artist's, which spares a request.
    return chartOf(artist, tracksOf(rows, { popularity: popularityOfAudience(rows[0]?.listeners, "lastfm") }));
  }

  async function tagged(
    tag: string,
    known: Partial<Track>,
    query: SoundQuery,
    context: SearchContext,
  ): Promise<Track[]> {
    if (!client.withinRation(context, "tags", tag, PER_TURN.tags)) return [];
    const page = query.popularity <= LITTLE_KNOWN ? OBSCURE_PAGE : 1;
    const reply = await client.ask("tag.getTopTracks", { tag, limit: LISTED, page }, context, "search");
    return distinct(tracksOf(reply?.tracks.track, known).filter(isGenuine));
  }

  /** The one request that has a length brings a few tags too. */
  async function withLength(track: Track, context: SearchContext): Promise<Track> {
    if (!lacks(track, "durationMs") || !client.withinRation(context, "details", track.id, PER_TURN.details))
      return track;
    const reply = await client.ask("track.getInfo", { artist: track.artist, track: track.title }, context, "detail");
    const own = reply && trackOfInfo(reply.track, vocabulary);
    return own?.id === track.id ? mergeTracks(track, own) : track;
  }

  async function withTags(track: Track, context: SearchContext): Promise<Track> {
    const isBare = track.genres.length === 0 || track.instrumental === null;
    if (!isBare || !client.withinRation(context, "details", track.id, PER_TURN.details)) return track;
    const reply = await client.ask("track.getTopTags", { artist: track.artist, track: track.title }, context, "detail");
    return reply ? mergeTracks(track, { ...track, ...readTags(reply.toptags.tag, vocabulary) }) : track;
  }

  return {
    name: "lastfm",
    reach: REACH,
    ...lookUps(client, vocabulary),
    async similarArtists(artist, context) {
      if (!isFoundByName(artist) || !client.withinRation(context, "seeds", artist.id, PER_TURN.seeds)) return [];
      const reply = await client.ask("artist.getSimilar", { artist: artist.name, limit: LISTED }, context, "search");
      return (reply?.similarartists.artist ?? [])
        .filter(({ name }) => isReal(name, undefined))
        .map(({ name, match }) => ({ item: makeArtist(name), closeness: closenessOf(match), stated: true }));
    },
    async similarTracks({ artist, title }, context) {
      const reply = await client.ask("track.getSimilar", { artist, track: title, limit: LISTED }, context, "search");
      return (reply?.similartracks.track ?? [])
        .map((row) => ({ item: trackOf(row), closeness: closenessOf(row.match), stated: true }))
        .filter(({ item }) => isGenuine(item));
    },
    topTracks,
    deepCuts: async (artist, context) => deepCutsIn(await topTracks(artist, context)),
    async byTag(query, context) {
      const sound = searchTags(query);
      const tags = [
        ...sound.slice(0, 1),
        ...(query.instrumental ? [INSTRUMENTAL] : []),
        ...sound.slice(1),
        eraTag(query) ?? [],
      ];
      const asked = tags.flat().slice(0, PER_TURN.tags);
      return (await Promise.all(asked.map(({ text, facts }) => tagged(text, facts, query, context)))).flat();
    },
    details: (tracks, context, lacking) => {
      const detailed = lacking.includes("durationMs") ? withLength : withTags;
      return Promise.all(tracks.map((track) => detailed(track, context)));
    },
  };
}

function closenessOf(match = 0): number {
  return FARTHEST_KIN + (1 - FARTHEST_KIN) * clamp(match);
}
