import { makeArtist } from "@/lib/music/artist";
import { popularityOfAudience } from "@/lib/music/popularity";
import type { Work } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { distinct, isGenuine, recordingsOf, sameTitle } from "../matching";
import type { Capabilities, SearchContext } from "../source";
import { readTags } from "../tags";
import type { LastfmClient } from "./client";
import { isReal, trackOfInfo, tracksOf } from "./convert";

export function lookUps(
  client: LastfmClient,
  vocabulary: Vocabulary,
): Pick<Capabilities, "findArtist" | "findTracks" | "albumTracks"> {
  async function artistOfAlbum({ artist, title }: Work, context: SearchContext): Promise<string | undefined> {
    if (artist) return artist;
    const reply = await client.ask("album.search", { album: title, limit: 10 }, context, "name");
    return reply?.results.albummatches.album.find((hit) => sameTitle(hit.name, title) && isReal(hit.artist, undefined))
      ?.artist;
  }

  return {
    async findArtist(name, context) {
      const artist = (await client.ask("artist.getInfo", { artist: name, autocorrect: 1 }, context, "name"))?.artist;
      if (!artist || !isReal(artist.name, artist.stats.listeners)) return null;
      const { genres, moods } = readTags(artist.tags.tag, vocabulary);
      return makeArtist(artist.name, {
        genres,
        moods,
        popularity: popularityOfAudience(artist.stats.listeners, "lastfm"),
      });
    },

    async findTracks(work, context) {
      if (work.artist === null) {
        const reply = await client.ask("track.search", { track: work.title, limit: 30 }, context, "name");
        const rows = reply?.results.trackmatches.track.toSorted((a, b) => (b.listeners ?? 0) - (a.listeners ?? 0));
        return recordingsOf(work, tracksOf(rows));
      }
      const params = { artist: work.artist, track: work.title, autocorrect: 1 };
      const row = (await client.ask("track.getInfo", params, context, "name"))?.track;
      const track = row && trackOfInfo(row, vocabulary);
      return track && isGenuine(track) ? [track] : [];
    },

    async albumTracks(work, context) {
      const artist = await artistOfAlbum(work, context);
      const reply = artist
        ? await client.ask("album.getInfo", { artist, album: work.title, autocorrect: 1 }, context, "name")
        : null;
      if (!reply) return [];
      const { name, tracks, tags } = reply.album;
      return distinct(
        tracksOf(tracks.track, { album: name, genres: readTags(tags.tag, vocabulary).genres }).filter(isGenuine),
      );
    },
  };
}
