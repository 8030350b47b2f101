import type { SceneArtist, SceneTrack } from "@/lib/formats/scene-files";
import { makeArtist } from "@/lib/music/artist";
import { nameKey } from "@/lib/music/names";
import { mean } from "@/lib/music/numbers";
import { popularityOfFame } from "@/lib/music/popularity";
import { DEEP_CUT } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import type { TableBuilder } from "./table-builder";
import type { ArtistEntry } from "./tables";
import { Column } from "./track-table";

/** Each place further down an artist's list costs this much standing, down to the floor. */
const STANDING = { perPlace: 0.06, floor: 0.55 };

export function addScenes(builder: TableBuilder, scenes: readonly SceneArtist[]): void {
  for (const written of scenes) {
    const artist = makeArtist(written.name, {
      genres: builder.genreNames(written.genres),
      moods: written.moods,
      popularity: popularityOfFame(written.fame),
      country: written.country ?? null,
      sound: written.sound ?? null,
    });
    const entry = builder.addArtist(
      artist,
      {
        curated: true,
        voice: written.voice ?? null,
        language: written.language ?? null,
        instruments: written.instruments,
        kin: [...written.kin, ...written.beyond],
      },
      written.aliases,
    );
    for (const [place, track] of written.tracks.entries()) addTrack(builder, entry, track, place);
  }
}

function addTrack(builder: TableBuilder, entry: ArtistEntry, track: SceneTrack, place: number): void {
  const { song, version, guests } = parseTitle(track.title);
  const row = builder.addTrack(
    entry,
    { key: nameKey(song), title: version === "studio" ? song : track.title, album: track.album },
    {
      version,
      curated: true,
      guests: [...guests, ...track.guests],
      genres: builder.genreNames(track.genres),
      moods: track.moods,
      themes: track.themes,
      knownFrom: track.knownFrom,
      voice: track.voice,
      language: track.language,
    },
  );
  const { tracks } = builder.tables;
  tracks.set(row, Column.year, track.year);
  tracks.set(row, Column.energy, track.energy === null ? null : 0.2 * track.energy - 0.1);
  tracks.set(row, Column.valence, mean(track.moods.map((mood) => builder.vocabulary.find("mood", mood)?.valence)));
  tracks.set(row, Column.standing, track.deep ? DEEP_CUT / 2 : Math.max(STANDING.floor, 1 - STANDING.perPlace * place));
  tracks.set(
    row,
    Column.instrumental,
    track.instrumental ?? (track.voice ? false : entry.voice && entry.voice === "none"),
  );
  tracks.set(row, Column.explicit, track.explicit);
}
