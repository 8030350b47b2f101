import type { SceneArtist, SceneTrack } from "@/lib/formats/scene-files";
import { makeArtist } from "@/lib/music/artist";
import { nameKey } from "@/lib/music/names";
import { mean } from "@/lib/music/numbers";
import { popularityOfFame } from "@/lib/music/popularity";
import { DEEP_CUT } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import type { Act } from "./shelf";
import type { Stocking } from "./stocking";
import { Field } from "./track-table";

/** Each place further down an artist's list costs this much standing, down to the floor. */
const STANDING = { perPlace: 0.06, floor: 0.55 };

export function stockScenes(stocking: Stocking, scenes: readonly SceneArtist[]): void {
  for (const entry of scenes) {
    const artist = makeArtist(entry.name, {
      genres: stocking.genreNames(entry.genres),
      moods: entry.moods,
      popularity: popularityOfFame(entry.fame),
      country: entry.country ?? null,
      sound: entry.sound ?? null,
    });
    const act = stocking.addAct(
      artist,
      {
        curated: true,
        voice: entry.voice ?? null,
        language: entry.language ?? null,
        instruments: entry.instruments,
        kin: [...entry.kin, ...entry.beyond],
      },
      entry.aliases,
    );
    for (const [place, track] of entry.tracks.entries()) stockTrack(stocking, act, track, place);
  }
}

function stockTrack(stocking: Stocking, act: Act, track: SceneTrack, place: number): void {
  const { song, version, guests } = parseTitle(track.title);
  const row = stocking.addTrack(
    act,
    { key: nameKey(song), title: version === "studio" ? song : track.title, album: track.album },
    {
      version,
      curated: true,
      guests: [...guests, ...track.guests],
      genres: stocking.genreNames(track.genres),
      moods: track.moods,
      themes: track.themes,
      knownFrom: track.knownFrom,
      voice: track.voice,
      language: track.language,
    },
  );
  const { tracks } = stocking.shelf;
  tracks.set(row, Field.year, track.year);
  tracks.set(row, Field.energy, track.energy === null ? null : 0.2 * track.energy - 0.1);
  tracks.set(row, Field.valence, mean(track.moods.map((mood) => stocking.vocabulary.find("mood", mood)?.valence)));
  tracks.set(row, Field.standing, track.deep ? DEEP_CUT / 2 : Math.max(STANDING.floor, 1 - STANDING.perPlace * place));
  tracks.set(row, Field.instrumental, track.instrumental ?? (track.voice ? false : act.voice && act.voice === "none"));
  tracks.set(row, Field.explicit, track.explicit);
}
