import type { Memory } from "@/lib/contracts/memory";
import { isSmallTalk } from "../intent";
import type { Knowledge } from "../knowledge";
import { Line } from "../line";
import type { Mention } from "../mention";
import { isWord, spanOf, type Token } from "../tokens";

export function findNames(text: string, tokens: readonly Token[], _memory: Memory, knowledge: Knowledge): Mention[] {
  const { gazetteer, cues, lexicon } = knowledge;
  const termEnds = new Map(lexicon.match(new Line(tokens)).map(({ from, to }) => [from, to]));
  const names: Mention[] = [];
  for (let from = 0; from < tokens.length; from++) {
    for (let to = Math.min(tokens.length, from + 7); to > from && to > (termEnds.get(from) ?? 0); to--) {
      const part = tokens.slice(from, to);
      if (![part[0], part.at(-1)].every((token) => token && isWord(token))) continue;
      if (part.every(({ key }) => isSmallTalk(key, cues))) continue;
      const span = spanOf(part);
      const artist = gazetteer.artist(text.slice(...span));
      const work = tokens[to]?.key === "by" ? gazetteer.works(text.slice(...span))[0] : undefined;
      const value = work?.title ?? artist?.name;
      if (!value) continue;
      names.push({ type: work?.type ?? "artist", value, span, confidence: 0.9 });
      from = to - 1;
      break;
    }
  }
  return names;
}
