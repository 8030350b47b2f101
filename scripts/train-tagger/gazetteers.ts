import { nameKey } from "@/lib/music/names";
import { scatter } from "@/lib/music/numbers";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import type { Example } from "./examples";

/** How often a huge catalogue holds any phrase of one, two or three words, by accident. */
const ACCIDENTS = { artist: [0.3, 0.02, 0.002], work: [0.7, 0.2, 0.04] };
const SHARE = { forgotten: 0.28, crowded: 0.4, knownInCrowd: 0.6 };

/**
 * A listener's catalogue may lack the name that was typed, or hold so many that most words are some band's name.
 * Each example is shown one such catalogue, so that the tagger learns how far to trust any of them.
 */
export function gazetteerFor(example: Example, starter: Gazetteer, seed: string): Gazetteer {
  const labels = new Map(example.flatMap(({ text, label }) => (label ? [[nameKey(text), label]] : [])));
  const luck = (purpose: string, name = ""): number => scatter(`${purpose} ${nameKey(name)} ${seed}`);
  const isCrowded = luck("crowded") < SHARE.crowded;
  const isForgotten = (name: string): boolean => labels.has(nameKey(name)) && luck("forgotten", name) < SHARE.forgotten;
  const inCrowd = (label: keyof typeof ACCIDENTS, name: string): { popularity: number } | null => {
    const isMeant = labels.get(nameKey(name)) === label;
    const odds = isMeant ? SHARE.knownInCrowd : (ACCIDENTS[label][name.split(/\s+/).length - 1] ?? 0);
    if (!isCrowded || luck(label, name) >= odds) return null;
    return { popularity: (isMeant || label === "work" ? 0.85 : 0.62) * luck("fame", name) ** 0.7 };
  };
  return {
    artist: (name) => {
      const stranger = inCrowd("artist", name);
      return isForgotten(name) ? null : (starter.artist(name) ?? (stranger && { name, ...stranger }));
    },
    nearestArtist: (name) => (isForgotten(name) && luck("misspelt", name) > 0.15 ? null : starter.nearestArtist(name)),
    works: (title) => {
      const stranger = inCrowd("work", title);
      const strangers = stranger ? [{ type: "track" as const, title, artist: "", ...stranger }] : [];
      return isForgotten(title) ? [] : [...starter.works(title), ...strangers];
    },
    moodsOf: () => [],
    soundtrackTitle: () => null,
  };
}
