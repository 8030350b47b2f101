import { nameKey } from "@/lib/music/names";
import type { Gazetteer, KnownArtist, KnownWork } from "@/lib/sources/gazetteer";
import { NOT_ENGLISH } from "../english";
import type { Stretch } from "../line";
import { isWord, LINK } from "../tokens";
import type { Word } from "./words";

/** Tokens that may be a name, and what the gazetteer has under them. */
export type NameSpan = Stretch & {
  artist: KnownArtist | null;
  misspelt: KnownArtist | null;
  work: KnownWork | null;
  /** The message names both a known work and its artist, and this is one of them. */
  paired: boolean;
};

const LONGEST = { name: 11, lookUp: 8, misspelt: 3 };
const NEVER_INSIDE = new Set([LINK, '"', "[", "]", ";", "|"]);

export function findCandidates(text: string, words: readonly Word[], gazetteer: Gazetteer): NameSpan[] {
  const looked = stretchesOf(words).map((stretch) => {
    const part = words.slice(stretch.from, stretch.to);
    const typed = text.slice(part[0]?.span[0], part.at(-1)?.span[1]);
    const isShort = part.length <= LONGEST.lookUp;
    const artist = isShort ? gazetteer.artist(typed) : null;
    const mayBeMisspelt =
      !artist && part.length <= LONGEST.misspelt && part.some(({ sort }) => sort === `rarity${NOT_ENGLISH}`);
    const misspelt = mayBeMisspelt ? gazetteer.nearestArtist(typed) : null;
    return { stretch, artist, misspelt, works: isShort ? gazetteer.works(typed) : [] };
  });
  const artists = new Set(looked.flatMap(({ artist, misspelt }) => (artist ?? misspelt)?.name ?? []));
  const credited = (works: KnownWork[]): KnownWork | undefined =>
    works.find((work) => artists.has(work.artist) && nameKey(work.artist) !== nameKey(work.title));
  const authors = new Set(looked.map(({ works }) => credited(works)?.artist));
  return looked.map(({ stretch: { from, to }, artist, misspelt, works }) => {
    const own = credited(works);
    const name = (artist ?? misspelt)?.name;
    const paired = own !== undefined || (name !== undefined && authors.has(name));
    return { from, to, artist, misspelt, work: own ?? works[0] ?? null, paired };
  });
}

/** A name begins and ends with a word, or is three of one mark, like "!!!". */
function stretchesOf(words: readonly Word[]): Stretch[] {
  return words.flatMap((first, from) => {
    const stretches: Stretch[] = [];
    for (const [offset, last] of words.slice(from, from + LONGEST.name).entries()) {
      if (NEVER_INSIDE.has(last.key) || (!isWord(first) && last.key !== first.key)) break;
      if (isWord(first) ? isWord(last) : offset === 2) stretches.push({ from, to: from + offset + 1 });
    }
    return stretches;
  });
}
