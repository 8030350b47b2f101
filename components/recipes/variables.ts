import type { VariableType } from "@/lib/contracts/recipes";

/** What a variable of each type is called, and a value to show its form. */
export const VARIABLES: Record<VariableType, { noun: string; example: string }> = {
  artist: { noun: "artist", example: "Portishead" },
  track: { noun: "song", example: "Teardrop by Massive Attack" },
  album: { noun: "album", example: "Rumours by Fleetwood Mac" },
  soundtrack: { noun: "film, series or game", example: "Interstellar" },
  genre: { noun: "genre", example: "shoegaze" },
  mood: { noun: "mood", example: "dreamy" },
  activity: { noun: "occasion", example: "cooking" },
  era: { noun: "era", example: "1970s" },
  instrument: { noun: "instrument", example: "piano" },
  voice: { noun: "voice", example: "instrumental" },
  place: { noun: "place", example: "Brazil" },
  language: { noun: "language", example: "French" },
  theme: { noun: "subject", example: "heartbreak" },
  quality: { noun: "quality", example: "acoustic" },
};
