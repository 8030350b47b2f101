import { scatter } from "@/lib/music/numbers";
import { bits, type LookUp } from "@/lib/understanding/encoder/hints";
import type { Chance } from "./chance";
import type { Example } from "./example";

const NAME_HINTS = bits("artist", "famous-artist", "work", "famous-work", "album", "soundtrack");
/** How often a huge catalogue holds any phrase of one, two or three words, by accident. */
const ACCIDENTS = { artist: [0.12, 0.005], work: [0.6, 0.12, 0.02] };
const ODDS = { forgotten: 0.2, crowded: 0.3, knownInCrowd: 0.5, famous: 0.4 };

/**
 * A listener's catalogue may lack the name that was typed, or hold so many that most words are some song's title.
 * Each example is shown one such catalogue, so that the encoder learns how far to trust any of them.
 */
export function catalogueFor({ text, phrases }: Example, starter: LookUp, chance: Chance): LookUp {
  const names = new Map(
    phrases.flatMap(({ span, kinds: [kind] }) => {
      const hint = kind === "artist" ? "artist" : kind === "track" || kind === "album" ? "work" : null;
      return hint
        ? [[text.slice(...span).replace(/^the /i, ""), { hint, isForgotten: chance.is(ODDS.forgotten) }] as const]
        : [];
    }),
  );
  const crowd = chance.is(ODDS.crowded) ? chance.between(1, 1e6) : 0;
  return (phrase) => {
    const name = names.get(phrase.replace(/^the /i, ""));
    if (name?.isForgotten) return starter(phrase) & ~NAME_HINTS;
    if (!crowd) return starter(phrase);
    const stranger = (hint: "artist" | "work"): number => {
      const odds = name?.hint === hint ? ODDS.knownInCrowd : (ACCIDENTS[hint][phrase.split(" ").length - 1] ?? 0);
      const luck = odds > 0 ? scatter(`${crowd} ${phrase} ${hint}`) : 1;
      return luck < odds ? bits(hint, hint === "work" && luck < odds * ODDS.famous && "famous-work") : 0;
    };
    return starter(phrase) | stranger("artist") | stranger("work");
  };
}
