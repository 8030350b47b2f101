import type { Memory } from "@/lib/contracts/memory";
import { sameName } from "@/lib/music/names";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { criterionOf } from "@/lib/query/criterion";
import { isName } from "@/lib/query/kinds";
import { addOfWish } from "@/lib/query/wishes";
import { featuresOf, surelyMeets } from "@/lib/ranking/features";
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

/** As a wish for the trait would score it. A name may be any of the track's. */
function fitOf(track: Track, trait: Mention, vocabulary: Vocabulary): number {
  const shortNames = track.credits.map((credit) => credit.split(" ")).flatMap((words) => [words[0], words.at(-1)]);
  const names = isName({ field: trait.type }) ? [track.title, track.album, ...shortNames] : [];
  if (names.some((known) => known && sameName(known, trait.value))) return 1;
  const criterion = criterionOf(addOfWish({ ...trait, role: "want" }));
  return Math.max(
    0,
    ...featuresOf([criterion], { vocabulary, anchors: [] }).map((feature) =>
      surelyMeets(feature, track) ? (feature.score(track) ?? 0) : 0,
    ),
  );
}
