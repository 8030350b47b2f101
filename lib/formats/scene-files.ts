import path from "node:path";
import { z } from "zod";
import { voiceSchema } from "@/lib/music/artist";
import { dataFilesIn, readDataFile } from "./data-files";

const NOTE = /^(?:(instrumental|vocal|explicit|deep)|(from|with|genre|voice|language) (.+))$/;

const names = z.array(z.string().min(1)).default([]);
const cellsOf = (text: string, separator: string): string[] => text.split(separator).map((cell) => cell.trim());
const listOf = (text: string, separator = ","): string[] => cellsOf(text, separator).filter(Boolean);

const sceneTrackSchema = z
  .string()
  .transform((line, context) => {
    const [title = "", year = "", album = "", energy = "", moods = "", themes = "", notes = "", ...extra] = cellsOf(
      line,
      "|",
    );
    const marks = listOf(notes, ";").map((note) => NOTE.exec(note));
    if (extra.length > 0 || marks.includes(null)) context.addIssue(`Too many cells or an unknown note in "${line}"`);
    const has = (flag: string): boolean => marks.some((mark) => mark?.[1] === flag);
    const valuesOf = (name: string): string[] =>
      marks.flatMap((mark) => (mark?.[2] === name && mark[3] ? [mark[3]] : []));
    return {
      title,
      year: year ? Number(year) : null,
      album: album || null,
      energy: energy ? Number(energy) : null,
      moods: listOf(moods),
      themes: listOf(themes),
      instrumental: has("instrumental") || (has("vocal") ? false : null),
      explicit: has("explicit"),
      deep: has("deep"),
      knownFrom: valuesOf("from")[0] ?? null,
      guests: valuesOf("with"),
      genres: valuesOf("genre"),
      voice: valuesOf("voice")[0] ?? null,
      language: valuesOf("language")[0] ?? null,
    };
  })
  .pipe(
    z.object({
      title: z.string().min(1),
      year: z.int().min(1000).max(2100).nullable(),
      album: z.string().nullable(),
      energy: z.int().min(1).max(5).nullable(),
      moods: z.array(z.string()),
      themes: z.array(z.string()),
      instrumental: z.boolean().nullable(),
      explicit: z.boolean(),
      deep: z.boolean(),
      knownFrom: z.string().nullable(),
      guests: z.array(z.string()),
      genres: z.array(z.string()),
      voice: z.string().pipe(voiceSchema).nullable(),
      language: z.string().nullable(),
    }),
  );
export type SceneTrack = z.infer<typeof sceneTrackSchema>;

/** The fields are described in docs/data-formats.md. */
export const sceneArtistSchema = z.strictObject({
  name: z.string().min(1),
  aliases: names,
  country: z.string().length(2).optional(),
  language: z.string().min(2).max(3).optional(),
  voice: z.enum([...voiceSchema.options, "none"]).optional(),
  fame: z.coerce.number().int().min(1).max(5),
  genres: z.array(z.string()).min(1),
  moods: names,
  instruments: names,
  sound: z.string().optional(),
  kin: names,
  beyond: names,
  tracks: z
    .string()
    .transform((table) => listOf(table, "\n"))
    .pipe(z.array(sceneTrackSchema).min(1)),
});
export type SceneArtist = z.infer<typeof sceneArtistSchema>;

export function readScenes(dataFolder: string): SceneArtist[] {
  const schema = z.compile(z.array(sceneArtistSchema));
  return dataFilesIn(path.join(dataFolder, "catalog")).flatMap((file) => readDataFile(file, schema));
}
