import type { Memory } from "@/lib/contracts/memory";
import type { Cues } from "../cues";
import { isSmallTalk } from "../intent";
import type { Knowledge } from "../knowledge";
import { Line } from "../line";
import { type Mention, maskOf } from "../mention";
import { spanOf, type Token } from "../tokens";
import { findCandidates } from "./candidates";
import { certainNames } from "./certain";
import { type Tagged, tag, withoutOverlaps } from "./tagger";
import { describeWords, type Word } from "./words";

const CREDITS = new Set(["by", "-"]);

/** Artists, tracks and albums, found from context whether or not any catalogue knows them. */
export function findNames(text: string, tokens: readonly Token[], memory: Memory, knowledge: Knowledge): Mention[] {
  const { gazetteer, lexicon, cues, weights } = knowledge;
  const words = describeWords(tokens, lexicon, cues);
  const candidates = findCandidates(text, words, gazetteer);
  const tagged = tag(words, candidates, weights).filter((name) => !isPlainTalk(name, words, cues));
  const names = withoutOverlaps([...certainNames(candidates, words, memory, cues), ...tagged]).map((name) =>
    link(name, text, tokens, knowledge),
  );
  const line = new Line(tokens).masked(names.map(maskOf));
  return names.map((name) => {
    const isAlbum = name.type === "track" && line.fits(line.stretchAt(name.span), cues.roles.context.album);
    return isAlbum ? { ...name, type: "album" } : name;
  });
}

/** No name that is unknown, unquoted and alone is made of small talk or of one vocabulary term. */
function isPlainTalk({ from, to, artist, work }: Tagged, words: readonly Word[], cues: Cues): boolean {
  const part = words.slice(from, to);
  if (artist || work || part[0]?.quoted || [words[from - 1], words[to]].some((word) => word && CREDITS.has(word.key)))
    return false;
  return part[0]?.termEnd === to || part.every(({ key }) => isSmallTalk(key, cues));
}

function link(tagged: Tagged, text: string, tokens: readonly Token[], { gazetteer }: Knowledge): Mention {
  const span = spanOf(tokens.slice(tagged.from, tagged.to));
  const typed = text.slice(...span);
  const found = { span, confidence: Math.round(tagged.probability * 100) / 100 };
  if (tagged.label === "work")
    return { ...found, type: tagged.work?.type ?? "track", value: tagged.work?.title ?? typed };
  // A lone dictionary word is spelt as meant: "Curve" is not The Cure.
  const known =
    tagged.artist ?? tagged.misspelt ?? (tagged.to - tagged.from > 1 ? gazetteer.nearestArtist(typed) : null);
  return { ...found, type: "artist", value: known?.name ?? typed };
}
