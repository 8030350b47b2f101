import { NOT_ENGLISH, rarityOf } from "../english";
import { isWord } from "../tokens";
import type { Message } from "./message";
import type { Tagged } from "./tagger";
import { isMarkedOut } from "./words";

/** From here up, the tagger's word outweighs a scene around the name. */
const SURE = 0.9;

/** Tells a name from plain English that looks like one: there are bands called Hammock, Pond and War. */
export function everydayTest({ words, line, cues }: Message): (name: Tagged) => boolean {
  const plain = [cues.terms.idioms, cues.preferences.flags.deepCuts, ...cues.terms.patterns.map(({ say }) => say)];
  const inIdioms = new Set(plain.flatMap((cue) => line.find(cue)).flatMap(({ from, to }) => words.slice(from, to)));
  return (name) => {
    const part = words.slice(name.from, name.to).filter(isWord);
    if (part.length === 0 || name.paired || part[0]?.quoted) return false;
    const content = part.filter(({ key }) => !cues.words.grammar.has(key));
    const isCapitalised = content.every((word) => isMarkedOut(word) || /^title:X/.test(word.shape));
    if (part.every((word) => inIdioms.has(word))) return !(isCapitalised && part.length > 1);
    const isOdd = part.some(({ key }) => rarityOf(key) === NOT_ENGLISH);
    const isKnown = Boolean(name.artist ?? name.misspelt ?? name.work);
    if (isCapitalised || (isKnown && isOdd) || line.fits(name, cues.names.naming)) return false;
    if (!isOdd && line.fits(name, cues.names.common)) return true;
    return name.probability < SURE && !(name.artist && content.length > 1) && line.fits(name, cues.names.scene);
  };
}
