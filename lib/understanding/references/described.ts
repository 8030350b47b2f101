import type { Memory } from "@/lib/contracts/memory";
import { creditedKeys } from "@/lib/music/credits";
import { within } from "@/lib/music/eras";
import { nameKey, sameName } from "@/lib/music/names";
import { nearness } from "@/lib/music/numbers";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Cues } from "../cues";
import type { Line } from "../line";
import type { Mention } from "../mention";
import type { Pointer } from "./pointers";

type Setting = { memory: Memory; vocabulary: Vocabulary; cues: Cues };

const FITS = 0.5;

/** "The Portishead one", "the 70s one": the most recent shown track that fits. */
export function findDescribed(
  line: Line,
  mentions: readonly Mention[],
  { memory, vocabulary, cues }: Setting,
): Pointer[] {
  const mentionAt = new Map(mentions.map((mention) => [mention.span[0], mention]));
  const answers = [...memory.answers.toReversed(), memory.firstAnswer];
  const { phrase, byName } = cues.references.described;
  const pointersOf = (cue: RegExp): Pointer[] =>
    line.find(cue).map(({ from, to, span, words }) => {
      const traits = line.units.slice(from, to).flatMap((unit) => mentionAt.get(unit.span[0]) ?? []);
      const isLacking = /\b(?:without|no)\b/.test(words);
      const fit = (track: Track): number => {
        const least = Math.min(...traits.map((trait) => fitOf(track, trait, vocabulary)));
        return isLacking ? 1 - least : least;
      };
      const fitting = answers
        .map((answer) => answer.filter((track) => fit(track) >= FITS))
        .find(({ length }) => length > 0);
      return { span, tracks: fitting?.sort((a, b) => fit(b) - fit(a)).slice(0, 1) ?? [], vague: false };
    });
  // "The Portishead song" points back only if one was shown; "the Portishead one" always does.
  return [...pointersOf(phrase), ...pointersOf(byName).filter(({ tracks }) => tracks.length > 0)];
}

/** 1 for a fact of the track, less for a near miss, 0 for no fit. */
function fitOf(track: Track, { type, value, years }: Mention, vocabulary: Vocabulary): number {
  const term = type === "artist" || type === "track" || type === "album" ? undefined : vocabulary.find(type, value);
  switch (type) {
    case "track":
      return Number(sameName(track.title, value));
    case "artist":
    case "album":
      return Number(isCalled(track, value));
    case "genre":
      return Number(track.genres.some((genre) => vocabulary.isKindOf(genre, value)));
    case "mood": {
      const tagged = Math.max(0, ...track.moods.map((mood) => vocabulary.moodAffinity(mood, value)));
      const paced = term?.family === "energy" && term.energy !== undefined && track.energy !== null;
      return Math.max(tagged, paced ? 0.9 * nearness(track.energy ?? 0, term.energy ?? 0, 0.4) : 0);
    }
    case "era":
      return Number(years !== undefined && track.year !== null && within(track.year, years));
    case "voice":
      if (value === "instrumental" || value === "vocal")
        return Number(track.instrumental === (value === "instrumental"));
      return Number(track.voice === value);
    case "instrument":
      return Number(track.instruments.includes(value));
    case "place":
    case "language": {
      const sung = track.language !== null && track.language === term?.code;
      return Number(sung || (term?.countries.includes(track.country ?? "") ?? false));
    }
    case "quality":
      return Number(track.version === value || (value === "explicit" && track.explicit === true));
    default:
      return Number(track.themes.includes(value));
  }
}

function isCalled(track: Track, name: string): boolean {
  const shortNames = track.credits.map((credit) => credit.split(" ")).flatMap((words) => [words[0], words.at(-1)]);
  return (
    creditedKeys(track.credits).has(nameKey(name)) ||
    [track.title, track.album, ...shortNames].some((known) => known && sameName(known, name))
  );
}
