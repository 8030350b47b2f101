import type { SceneArtist } from "@/lib/formats/scene-files";
import type { ImportedTrack } from "@/lib/music/imported-track";
import { nameKey } from "@/lib/music/names";
import { clamp, mean, median } from "@/lib/music/numbers";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { type Catalog, createCatalog } from "./catalog";
import { type Act, byFame, type Shelf } from "./shelf";
import { stockImport } from "./stock-imports";
import { stockScenes } from "./stock-scenes";
import { Stocking } from "./stocking";
import { Field, type TrackTable } from "./track-table";

type Contents = {
  vocabulary: Vocabulary;
  scenes: readonly SceneArtist[];
  imported: AsyncIterable<ImportedTrack[]> | Iterable<ImportedTrack[]>;
};

/** Fewer imported tracks than this say nothing about which are an artist's hits. */
const TRACKS_TO_RANK = 3;
/** The standing of an artist's most played import, and how fast it falls with fewer plays. */
const IMPORTED_STANDING = { best: 0.9, besideStarter: 0.7, slope: 2 };

export async function buildCatalog({ vocabulary, scenes, imported }: Contents): Promise<Catalog> {
  const stocking = new Stocking(vocabulary);
  stockScenes(stocking, scenes);
  for await (const page of imported) for (const track of page) stockImport(stocking, track);

  const { shelf } = stocking;
  for (const act of shelf.acts) summarise(act, shelf.tracks);
  tellNamesakesApart(shelf);
  return createCatalog(shelf, vocabulary);
}

function summarise(act: Act, tracks: TrackTable): void {
  const plays = act.rows.flatMap((row) => tracks.get(row, Field.plays) ?? []);
  const mostPlays = Math.max(...plays);
  const best = act.curated ? IMPORTED_STANDING.besideStarter : IMPORTED_STANDING.best;
  for (const row of plays.length >= TRACKS_TO_RANK ? act.rows : []) {
    const own = tracks.get(row, Field.plays);
    if (own === null || tracks.get(row, Field.standing) !== null) continue;
    tracks.set(row, Field.standing, clamp(best - IMPORTED_STANDING.slope * (mostPlays - own)));
  }
  act.rows.sort((a, b) => (tracks.get(b, Field.standing) ?? 0.5) - (tracks.get(a, Field.standing) ?? 0.5));

  const typical = act.curated ? act.rows.filter((row) => tracks.labels[row]?.curated) : act.rows;
  act.artist.year = median(typical.flatMap((row) => tracks.get(row, Field.year) ?? []));
  act.artist.energy = mean(typical.map((row) => tracks.get(row, Field.energy)));
}

/** A name means the artist who bears it before one who has it as an alias, and then the better known. */
function tellNamesakesApart(shelf: Shelf): void {
  for (const [key, acts] of shelf.actsByName) {
    if (acts.length === 1) continue;
    const bearers = acts.filter((act) => nameKey(act.artist.name) === key).sort(byFame);
    for (const { artist, index } of bearers.slice(1)) artist.id = `${key}~${artist.sourceIds.catalog ?? index}`;
    const others = acts.filter((act) => !bearers.includes(act)).sort(byFame);
    const aliasIsBetterKnown = bearers[0] && !bearers[0].curated && others[0] && byFame(others[0], bearers[0]) < 0;
    shelf.actsByName.set(key, aliasIsBetterKnown ? [...others, ...bearers] : [...bearers, ...others]);
  }
}
