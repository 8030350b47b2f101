import type { z } from "zod";
import { sceneArtistSchema } from "@/lib/formats/scene-files";
import { type ImportedTrack, importedTrackSchema } from "@/lib/music/imported-track";
import { buildCatalog } from "@/lib/sources/catalog/build";
import type { Catalog } from "@/lib/sources/catalog/catalog";
import type { SearchContext } from "@/lib/sources/source";
import { vocabulary } from "./data";

type Entry = z.input<typeof sceneArtistSchema>;

/** An artist as a scene file has one. Each track is a line of the file's table. */
export function act(name: string, tracks: string[], fields: Partial<Entry> = {}): Entry {
  return { name, voice: "male", fame: 3, genres: ["rock"], ...fields, tracks: tracks.join("\n") };
}

export function imported(artist: string, title: string, fields: Partial<ImportedTrack> = {}): ImportedTrack {
  const unknown = Object.fromEntries(Object.keys(importedTrackSchema.shape).map((field) => [field, null]));
  return importedTrackSchema.parse({
    ...unknown,
    title,
    credits: [artist],
    artistGenres: [],
    trackGenres: [],
    ...fields,
  });
}

export function smallCatalog(acts: Entry[], imports: ImportedTrack[] = []): Promise<Catalog> {
  return buildCatalog({ vocabulary, scenes: acts.map((entry) => sceneArtistSchema.parse(entry)), imported: [imports] });
}

export function unhurried(): SearchContext {
  return {
    signal: new AbortController().signal,
    deadline: Number.POSITIVE_INFINITY,
    spent: new Map(),
    onCall: () => undefined,
  };
}
