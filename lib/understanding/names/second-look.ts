import type { NameSpan } from "./candidates";
import { withoutCommand } from "./commands";
import { everydayTest } from "./everyday";
import { isGibberish, isOrigin, isPlainTalk, isVoice, pointingTest } from "./false-names";
import { withFrames } from "./frames";
import { clearOf, KNOWN_ENOUGH, type Message } from "./message";
import { certainNames, unmistakableArtists } from "./overlooked";
import { slotNames } from "./slots";
import { type Tagged, withoutOverlaps } from "./tagger";
import { askedTitles } from "./titles";
import { wholeNames, withoutTrailingBan } from "./whole-names";
import type { Word } from "./words";

/** Corrects the tagger with what it cannot learn from forum titles: small talk, the screen, a catalogue's big names. */
export function secondLook(tagged: readonly Tagged[], message: Message): Tagged[] {
  const isPointing = pointingTest(message);
  const isEveryday = everydayTest(message);
  /** Adds to `names` those of `others` whose words are still free. */
  const joined = (names: readonly Tagged[], others: readonly Tagged[]): Tagged[] =>
    withoutOverlaps([...names, ...others.filter(clearOf(names, message.words))]);

  const plausible = tagged
    .map((name) => withoutCommand(name, message))
    .filter((name) => !isPlainTalk(name, message) && !isOrigin(name, message) && !isPointing(name));
  const kept = withoutOverlaps([...certainNames(message), ...mended(plausible, message)]);
  const framed = withFrames(joined(kept, unmistakableArtists(message)), message).filter(
    (name) => !isEveryday(name) && !isPointing(name) && !isGibberish(name, message),
  );
  const whole = withoutOverlaps(wholeNames(tagged, message)).filter((name) => !isPointing(name));
  const names = joined(joined(whole, framed), slotNames(message)).filter((name) => !isVoice(name, message));
  const titles = askedTitles(message).filter((title) => !isPointing(title));
  const titleFor = (name: Tagged): Tagged =>
    titles.find(({ from, to }) => from === name.from && to === name.to) ?? name;
  return joined(
    names.map((name) => (name.label === "artist" ? titleFor(name) : name)),
    titles,
  );
}

/** The same names, with the right ends and the right label. */
function mended(names: readonly Tagged[], { words, candidates }: Message): Tagged[] {
  const famous = candidates.filter(({ work }) => (work?.popularity ?? 0) >= KNOWN_ENOUGH.ordinary);
  const titleEndingAt = new Map(famous.toReversed().map((title) => [title.to, title]));
  return names
    .map((name) => withoutTrailingBan(widened(name, titleEndingAt), words))
    .map((name) => (names.length === 1 && isMislabelled(name, words) ? { ...name, label: "artist" } : name));
}

/** An unknown name that is the end of a famous title is that title: "smells like teen spirit". */
function widened(name: Tagged, endingAt: ReadonlyMap<number, NameSpan>): Tagged {
  const whole = endingAt.get(name.to);
  const isPart = whole && !name.artist && !name.paired && whole.from <= name.from - 2;
  return isPart ? { ...whole, label: "work", probability: name.probability } : name;
}

/** "Play No Doubt": a well-known artist's name, which is no known title. */
function isMislabelled({ label, artist, work, from }: Tagged, words: readonly Word[]): boolean {
  const fame = artist?.popularity ?? 0;
  return label === "work" && !words[from]?.quoted && fame >= KNOWN_ENOUGH.odd && fame >= (work?.popularity ?? 0);
}
