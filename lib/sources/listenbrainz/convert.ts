import { makeTrack, type Track } from "@/lib/music/track";
import { isLaterEdition, isLiveAlbum, parseTitle } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { readTags, type Tag } from "../tags";
import type { MusicBrainzRecording } from "./musicbrainz-replies";
import type { Metadata, NamedRow, RecordingRow } from "./replies";

export function trackOfRow(row: RecordingRow): Track {
  return makeTrack(row.artist_credit_name, row.recording_name, {
    album: row.release_name ?? null,
    sources: sourcesOf(row.recording_mbid),
  });
}

/** Null for an id that the labs do not know. */
export function trackOfNames(row: NamedRow): Track | null {
  const credits = row.artists.map((artist) => artist.artist_credit_name);
  const [artist = row.artist_credit_name] = credits;
  if (!artist || !row.recording_name) return null;
  const album = row.release_name ?? null;
  return makeTrack(artist, row.recording_name, {
    ...(album !== null && isLiveAlbum(album) && { version: "live" }),
    credits,
    album,
    durationMs: row.length ?? null,
    sources: sourcesOf(row.recording_mbid ?? row.original_recording_mbid),
  });
}

/** Null when neither the reply nor the caller has its title. */
export function trackOfMetadata(
  mbid: string,
  known: Metadata,
  vocabulary: Vocabulary,
  title = known.recording.name,
): Track | null {
  if (!title) return null;
  const { recording, artist, release, tag } = known;
  const [main] = artist.artists;
  const album = release?.name ?? null;
  const tagsOf = (rows: { tag: string; count?: number | null }[] = []): Tag[] =>
    rows.map(({ tag: name, count }) => ({ name, count }));
  const own = readTags(tagsOf(tag?.recording), vocabulary);
  // An album's or artist's genres describe the track, but their moods and vocals may not.
  const wider = [tag?.release_group, tag?.artist].map((rows) => readTags(tagsOf(rows), vocabulary).genres);
  const countries = (main?.area && vocabulary.find("place", main.area)?.countries) || [];
  const isReissued = parseTitle(title).reissue || (album !== null && isLaterEdition(album));

  return makeTrack(main?.name ?? artist.name, title, {
    ...own,
    ...(album !== null && isLiveAlbum(album) && { version: "live" }),
    genres: [own.genres, ...wider].find((genres) => genres.length > 0) ?? [],
    instrumental: recording.rels.some(({ type }) => type === "vocal") ? false : own.instrumental,
    credits: artist.artists.map(({ name }) => name),
    album,
    year: firstYear(yearOf(recording.first_release_date), release?.year ?? null, isReissued),
    durationMs: recording.length ?? null,
    country: countries.length === 1 ? (countries[0] ?? null) : null,
    sources: sourcesOf(mbid),
  });
}

export function trackOfRecording(recording: MusicBrainzRecording, vocabulary: Vocabulary): Track | null {
  const credits = recording["artist-credit"].map(({ name }) => name);
  if (!credits[0] || recording.video) return null;
  const original = recording.releases.find(
    (release) =>
      !release["release-group"]?.["secondary-types"].includes("Compilation") && !isLaterEdition(release.title),
  );
  // MusicBrainz says "live" or "remastered" beside the title, not in it.
  const remark = parseTitle(`${recording.title} (${recording.disambiguation ?? ""})`);
  const isLive = original?.["release-group"]?.["secondary-types"].includes("Live");
  return makeTrack(credits[0], recording.title, {
    ...readTags(recording.tags, vocabulary),
    version: isLive ? "live" : remark.version,
    credits,
    album: original?.title ?? null,
    // A recording that is only on compilations is mostly an old song entered again.
    year: original && !remark.reissue ? yearOf(recording["first-release-date"]) : null,
    durationMs: recording.length ?? null,
    sources: sourcesOf(recording.id),
  });
}

/** A reissue's date never counts, but a first release before it does. */
function firstYear(first: number | null, released: number | null, isReissued: boolean): number | null {
  if (!isReissued) return first ?? released;
  return first !== null && released !== null && first < released ? first : null;
}

function yearOf(date: string | null | undefined): number | null {
  return Number(date?.slice(0, 4)) || null;
}

function sourcesOf(mbid: string): Track["sources"] {
  return [{ name: "listenbrainz", id: mbid, url: `https://musicbrainz.org/recording/${mbid}` }];
}
