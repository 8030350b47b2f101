import { makeArtist } from "@/lib/music/artist";
import { splitCredit } from "@/lib/music/credits";
import type { ImportedTrack } from "@/lib/music/imported-track";
import { nameKey, uniqueNames } from "@/lib/music/names";
import { isImitator, isLiveAlbum, parseTitle, type Version } from "@/lib/music/versions";
import { type Act, byFame } from "./shelf";
import type { Stocking } from "./stocking";
import { Field } from "./track-table";

/** Two artists of one name are taken for one only if their popularity is this close. */
const SAME_ARTIST_POPULARITY = 0.35;
/** Years after a starter artist's last listed song beyond which an imported date is probably a reissue's. */
const REISSUE_GAP = 8;
/** The measure mistakes buried vocals for none, so only its far ends are believed. */
const INSTRUMENTALNESS = { sure: 0.9, likely: 0.5, sung: 0.1 };
const NOISY_GENRES_KEPT = 3;
const CHRISTMAS_ALBUM = /\b(?:christmas|xmas|navidad|noël|weihnacht)/i;

export function stockImport(stocking: Stocking, imported: ImportedTrack): void {
  const [credit = "", ...others] = imported.credits;
  const [name = credit, ...featured] = splitCredit(credit);
  const parsed = parseTitle(imported.title);
  const album = imported.album ?? "";
  if (parsed.version === "imitation" || parsed.version === "filler" || isImitator(`${name} ${album}`)) return;

  const act = actFor(stocking, name, imported);
  const version: Version = parsed.version === "studio" && isLiveAlbum(album) ? "live" : parsed.version;
  const guests = [...featured, ...others, ...parsed.guests];
  const { tracks } = stocking.shelf;
  const key = nameKey(parsed.song);
  const titled = tracks.rowsTitled(key);
  const row =
    titled.find(
      (other) => tracks.get(other, Field.artist) === act.index && tracks.labels[other]?.version === version,
    ) ??
    stocking.addTrack(
      act,
      { key, title: version === "studio" ? parsed.song : imported.title, album: imported.album },
      { ...(version !== "studio" && { version }), ...(CHRISTMAS_ALBUM.test(album) && { themes: ["christmas"] }) },
    );
  const labels = tracks.labels[row];
  if (labels && guests.length > 0) {
    tracks.labels[row] = stocking.share({ ...labels, guests: uniqueNames([...labels.guests, ...guests]) });
  }
  mergeNumbers(stocking, act, row, imported);
}

/** What the starter catalogue says stands, except that the earliest year and any explicit mark win. */
function mergeNumbers({ shelf: { tracks } }: Stocking, act: Act, row: number, imported: ImportedTrack): void {
  const lastListed = act.curated
    ? Math.max(...act.rows.map((own) => (tracks.labels[own]?.curated && tracks.get(own, Field.year)) || 0))
    : 0;
  const believable = imported.year !== null && (lastListed === 0 || imported.year <= lastListed + REISSUE_GAP);
  const years = [tracks.get(row, Field.year), believable ? imported.year : null].filter((year) => year !== null);
  tracks.set(row, Field.year, years.length > 0 ? Math.min(...years) : null);
  tracks.set(row, Field.energy, tracks.get(row, Field.energy) ?? imported.energy);
  tracks.set(row, Field.valence, tracks.get(row, Field.valence) ?? imported.valence);
  tracks.set(row, Field.durationMs, tracks.get(row, Field.durationMs) ?? imported.durationMs);
  tracks.set(row, Field.plays, Math.max(tracks.get(row, Field.plays) ?? 0, imported.trackPopularity ?? 0) || null);
  tracks.set(row, Field.instrumental, tracks.flag(row, Field.instrumental) ?? isInstrumental(act, imported));
  tracks.set(row, Field.explicit, imported.explicit || (tracks.flag(row, Field.explicit) ?? imported.explicit));
}

function isInstrumental(act: Act, { instrumentalness, explicit }: ImportedTrack): boolean | null {
  if (instrumentalness === null) return null;
  if (explicit || instrumentalness < INSTRUMENTALNESS.sung) return false;
  if (act.voice === "none") return instrumentalness >= INSTRUMENTALNESS.likely || null;
  return (act.voice === null && instrumentalness >= INSTRUMENTALNESS.sure) || null;
}

function actFor(stocking: Stocking, name: string, imported: ImportedTrack): Act {
  const sourceId = imported.artistSourceId;
  const namesakes = (stocking.shelf.actsByName.get(nameKey(name)) ?? []).toSorted(byFame);
  const known = namesakes.find((act) => sourceId !== null && act.artist.sourceIds.catalog === sourceId);
  if (known) return known;

  const genres = stocking.genreNames(imported.artistGenres);
  const act =
    namesakes.find((other) => sourceId === null || couldBe(stocking, other, genres, imported.artistPopularity)) ??
    stocking.addAct(makeArtist(name));
  const { artist } = act;
  if (sourceId !== null) artist.sourceIds.catalog = sourceId;
  artist.popularity = imported.artistPopularity ?? artist.popularity;
  if (act.curated) act.tags = [...new Set([...act.tags, ...genres])];
  else artist.genres = [...new Set([...artist.genres, ...genres])];
  if (artist.genres.length === 0) artist.genres = stocking.genreNames(imported.trackGenres).slice(0, NOISY_GENRES_KEPT);
  return act;
}

function couldBe(
  { vocabulary }: Stocking,
  { artist, curated }: Act,
  genres: string[],
  popularity: number | null,
): boolean {
  if (artist.sourceIds.catalog !== undefined) return false;
  if (!curated) return true;
  const family = new Set(artist.genres.flatMap((genre) => [...vocabulary.lineage(genre)]));
  const related = genres.some((genre) => [...vocabulary.lineage(genre)].some((broader) => family.has(broader)));
  const gap = popularity === null || artist.popularity === null ? 0 : Math.abs(popularity - artist.popularity);
  return gap <= (related ? SAME_ARTIST_POPULARITY : SAME_ARTIST_POPULARITY / 2);
}
