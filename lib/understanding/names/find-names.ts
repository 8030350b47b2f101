import type { Memory } from "@/lib/contracts/memory";
import type { Knowledge } from "../knowledge";
import { Line } from "../line";
import { type Mention, maskOf } from "../mention";
import { spanOf, type Token } from "../tokens";
import { findCandidates } from "./candidates";
import { secondLook } from "./second-look";
import { type Tagged, tag } from "./tagger";
import { describeWords } from "./words";

/** Artists, tracks and albums, found from context whether or not any catalogue knows them. */
export function findNames(text: string, tokens: readonly Token[], memory: Memory, knowledge: Knowledge): Mention[] {
  const { gazetteer, lexicon, cues, weights } = knowledge;
  const words = describeWords(tokens, lexicon, cues);
  const candidates = findCandidates(text, words, gazetteer);
  const tagged = secondLook(tag(words, candidates, weights), {
    text,
    words,
    line: new Line(words),
    candidates,
    memory,
    cues,
  });
  const namesArtist = tagged.some(({ label }) => label === "artist");
  // Beside an artist, another artist's work of that title says nothing about spelling or kind.
  const names = tagged.map((name) =>
    link(namesArtist && !name.paired ? { ...name, work: null } : name, text, tokens, knowledge),
  );
  const line = new Line(tokens).masked(names.map(maskOf));
  return names.map((name) => {
    const isAlbum = name.type === "track" && line.fits(line.stretchAt(name.span), cues.roles.context.album);
    return isAlbum ? { ...name, type: "album" } : name;
  });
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
