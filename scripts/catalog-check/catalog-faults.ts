import type { SceneArtist } from "@/lib/formats/scene-files";
import { makeTrack, songKey } from "@/lib/music/track";
import type { TermKind, Vocabulary } from "@/lib/music/vocabulary";
import { clashes } from "./clashes";
import { nameKeysOf, type Roster, rosterOf } from "./roster";

const FEWEST_KIN = 5;

export function catalogFaults(artists: readonly SceneArtist[], vocabulary: Vocabulary): string[] {
  const roster = rosterOf(artists);
  return [
    ...clashes(artists, nameKeysOf).map(
      ([key, group]) =>
        `"${key}" is a name or alias of more than one entry: ${group.map(({ name }) => name).join("; ")}.`,
    ),
    ...artists.flatMap((artist) =>
      [...unknownWords(artist, vocabulary), ...repeatedSongs(artist), ...kinFaults(artist, roster)].map(
        (fault) => `${artist.name}: ${fault}`,
      ),
    ),
  ];
}

function unknownWords(artist: SceneArtist, vocabulary: Vocabulary): string[] {
  const labelled = [artist, ...artist.tracks];
  const words: [TermKind, string[]][] = [
    ["genre", labelled.flatMap(({ genres }) => genres)],
    ["mood", labelled.flatMap(({ moods }) => moods)],
    ["theme", artist.tracks.flatMap(({ themes }) => themes)],
    ["instrument", artist.instruments],
  ];
  return words.flatMap(([kind, names]) =>
    [...new Set(names)]
      .filter((name) => !vocabulary.find(kind, name))
      .map((name) => `the ${kind} "${name}" is not in the vocabulary.`),
  );
}

function repeatedSongs({ name, tracks }: SceneArtist): string[] {
  return clashes(tracks, ({ title }) => [songKey(makeTrack(name, title).id)]).map(
    ([, group]) => `${group.map(({ title }) => `"${title}"`).join(" and ")} are one song.`,
  );
}

function kinFaults(artist: SceneArtist, roster: Roster): string[] {
  const others = new Set(artist.kin.flatMap((name) => roster(name) ?? []).filter((kin) => kin !== artist));
  return [
    ...artist.kin.filter((name) => !roster(name)).map((name) => `no file holds "${name}": move it to beyond.`),
    ...artist.beyond.filter(roster).map((name) => `the catalogue holds "${name}": move it to kin.`),
    ...artist.kin.filter((name) => roster(name) === artist).map((name) => `"${name}" in kin is this artist.`),
    ...clashes(artist.kin, (name) => [roster(name)?.name ?? name]).map(([name]) => `"${name}" is in kin twice.`),
    ...(others.size < FEWEST_KIN ? [`needs ${FEWEST_KIN} kin in the catalogue and has ${others.size}.`] : []),
  ];
}
