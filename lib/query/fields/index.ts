import type { Field } from "../field";
import { activity } from "./activity";
import { era } from "./era";
import { genre } from "./genre";
import { instrument } from "./instrument";
import { length } from "./length";
import { energy, valence } from "./levels";
import { mood } from "./mood";
import { album, artist, track } from "./names";
import { obscurity } from "./obscurity";
import { language, place } from "./place";
import { quality } from "./quality";
import { deepCuts, likeness, newToMe, period, soundtrack, surprise } from "./repertoire";
import { tempo } from "./tempo";
import { theme } from "./theme";
import { unchecked } from "./unchecked";
import { voice } from "./voice";

/** In the order in which a reply speaks of them. */
export const FIELDS: readonly Field[] = [
  ...[surprise, obscurity, deepCuts, energy, valence, artist, track, album, soundtrack, mood, period, quality, theme],
  ...[place, era, language, voice, instrument, genre, tempo, activity, length, newToMe, likeness, unchecked],
];

const BY_ID = new Map(FIELDS.map((field) => [field.id, field]));

export function findField(id: string): Field | undefined {
  return BY_ID.get(id);
}

export function fieldOf({ field: id }: { field: string }): Field {
  const field = findField(id);
  if (!field) throw new RangeError(`There is no field “${id}”.`);
  return field;
}
