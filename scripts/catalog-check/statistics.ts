import type { SceneArtist } from "@/lib/formats/scene-files";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { KnownSongs } from "./known-songs";
import { rosterOf } from "./roster";

/** A count, or with `outOf` a share. The target is then a share too. */
export type Figure = { label: string; count: number; outOf?: number; target?: number };

const FULL_ENTRY_TRACKS = 8;

const isLittleKnown = ({ fame }: SceneArtist): boolean => fame <= 2;
const isWellKnown = ({ fame }: SceneArtist): boolean => fame >= 4;
const isClassical = ({ genres }: SceneArtist): boolean => genres.includes("classical");
const isFullEntry = ({ tracks }: SceneArtist): boolean =>
  tracks.length >= FULL_ENTRY_TRACKS && tracks.some(({ deep }) => deep);

export function catalogFigures(artists: readonly SceneArtist[], vocabulary: Vocabulary): Figure[] {
  const roster = rosterOf(artists);
  const wellKnown = artists.filter(isWellKnown);
  const leadUnderground = wellKnown.filter(({ kin }) => kin.flatMap((name) => roster(name) ?? []).some(isLittleKnown));
  return [
    { label: "Artists", count: artists.length, target: 3000 },
    { label: "Tracks", count: artists.flatMap(({ tracks }) => tracks).length, target: 12_000 },
    { label: "Genres", count: vocabulary.all("genre").length, target: 600 },
    { label: "Little-known artists", count: artists.filter(isLittleKnown).length, outOf: artists.length, target: 0.3 },
    {
      label: "Artists with eight or more tracks and a deep cut",
      count: artists.filter(isFullEntry).length,
      target: 300,
    },
    { label: "Well-known artists with little-known kin", count: leadUnderground.length, outOf: wellKnown.length },
  ];
}

export function confirmedFigures(artists: readonly SceneArtist[], known: KnownSongs): Figure[] {
  const tracks = artists.filter(isWellKnown).flatMap((artist) => artist.tracks.map((track) => ({ artist, track })));
  const missing = tracks.filter(({ artist, track }) => !known.hasTitle(artist, track));
  const wrapped = missing.filter(({ artist, track }) => isClassical(artist) && known.hasWithinTitle(artist, track));
  const strict = tracks.length - missing.length;
  return [
    { label: "Well-known artists' tracks confirmed by their whole title", count: strict, outOf: tracks.length },
    {
      label: "The same, with classical works also found within a listed title",
      count: strict + wrapped.length,
      outOf: tracks.length,
      target: 0.85,
    },
  ];
}

export function meetsTarget({ count, outOf = 1, target = 0 }: Figure): boolean {
  return count / outOf >= target;
}

export function describeFigure(figure: Figure): string {
  const { label, count, outOf, target } = figure;
  const { format } = new Intl.NumberFormat("en", { style: outOf ? "percent" : "decimal", maximumFractionDigits: 1 });
  const value = outOf ? `${format(count / outOf)}, ${count} of ${outOf}` : format(count);
  if (target === undefined) return `${label}: ${value}`;
  return `${label}: ${value} (${meetsTarget(figure) ? "target" : "BELOW the target of"} ${format(target)})`;
}
