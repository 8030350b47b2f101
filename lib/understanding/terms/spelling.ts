import { distance } from "fastest-levenshtein";
import { memoise } from "@/lib/music/memoise";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import { NOT_ENGLISH, rarityOf } from "../english";

export type Respelt = { key: string; tinge: boolean };

const SHORTEST = { forgiven: 6, stem: 3 };
/** Endings that turn a term into a word of the listener's own: "ambientish", "grooviest", "chiptunes". */
const ENDINGS: { ending: RegExp; stem: string; tinge: boolean }[] = [
  { ending: /(?:ish|esque|ey|y)$/, stem: "", tinge: true },
  { ending: /iest$/, stem: "y", tinge: false },
  { ending: /(.)\1est$/, stem: "$1", tinge: false },
  { ending: /est$|s$/, stem: "", tinge: false },
];

/** The ways in which a verb might take -ing: "reading", "coding", "knitting". */
export function gerundsOf(verb: string): string[] {
  return [verb, verb.replace(/e$/, ""), verb + verb.slice(-1)].map((stem) => `${stem}ing`);
}

/** Finds the term behind a word that the vocabulary does not list. */
export class Spelling {
  private readonly startingWith = memoise((initial: string) =>
    [...this.keys].filter((key) => key.length >= SHORTEST.forgiven && key.startsWith(initial)),
  );

  constructor(
    private readonly keys: ReadonlySet<string>,
    private readonly gazetteer: Gazetteer,
  ) {}

  /** English words stand as they are, superlatives apart, and so do names: "Metalica" is not "metallic". */
  respell(word: string): Respelt | null {
    if (rarityOf(word) < NOT_ENGLISH && !word.endsWith("est")) return null;
    const respelt = this.inflected(word) ?? this.misspelt(word);
    return respelt && !this.gazetteer.nearestArtist(word) ? respelt : null;
  }

  private inflected(word: string): Respelt | undefined {
    return ENDINGS.map(({ ending, stem, tinge }) => ({ key: word.replace(ending, stem), tinge })).find(
      ({ key }) => key.length >= SHORTEST.stem && this.keys.has(key),
    );
  }

  private misspelt(word: string): Respelt | undefined {
    if (word.length < SHORTEST.forgiven || rarityOf(word) < NOT_ENGLISH) return undefined;
    const isNear = (key: string): boolean => Math.abs(key.length - word.length) <= 1 && distance(key, word) === 1;
    const key = this.startingWith(word.charAt(0)).find(isNear);
    return key ? { key, tinge: false } : undefined;
  }
}
