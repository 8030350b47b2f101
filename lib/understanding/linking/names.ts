import type { Entity, Understanding } from "@/lib/contracts/understanding";
import { isFamous } from "@/lib/music/popularity";
import type { Gazetteer, KnownArtist } from "@/lib/sources/gazetteer";
import type { Phrase } from "../encoder/decode";
import type { Knowledge } from "../knowledge";
import { isRuledOut } from "../roles";
import { gap } from "../tokens";
import type { Linked } from "./terms";

export type Credit = { work: Phrase; artist: Phrase };

/** A shorter name is too near to other words: "Curve" is not The Cure. */
const SHORTEST_FORGIVEN = 6;
/** How many names apart a work and its artist may be. */
const MOST_STEPS = 3;
/** "Roads by Portishead", "Low - Words", "Radiohead's Kid A". */
const CREDITING = /^\W*(?:by|['’]s)\W*$|^["'“”\s]*[-–—:(]["'“”\s]*$/i;

export function isWork({ kind }: Pick<Phrase, "kind">): boolean {
  return kind === "track" || kind === "album";
}

/** The catalogue's spelling, through aliases and typos. */
export function linkName(phrase: Phrase, credits: readonly Credit[], gazetteer: Gazetteer): Linked {
  const { text, kind } = phrase;
  if (kind !== "track" && kind !== "album")
    return { type: "artist", value: artistNamed(text, gazetteer)?.name ?? text };
  const credit = credits.find(({ work }) => work === phrase);
  const works = gazetteer.works(text, credit && linkName(credit.artist, [], gazetteer).value);
  // An album is said to be one, while any title may be taken for a song's.
  const work = works.find(({ type }) => type === kind) ?? (kind === "track" ? works[0] : undefined);
  const meant = work ?? (credit || works.length > 0 ? null : gazetteer.nearestWork(text));
  return { type: meant?.type ?? kind, value: meant?.title ?? text };
}

function artistNamed(text: string, gazetteer: Gazetteer): KnownArtist | null {
  return text.length < SHORTEST_FORGIVEN ? gazetteer.artist(text) : gazetteer.nearestArtist(text);
}

/** A name or genre that is unknown as what the encoder took it for, and well known as something else, is that. */
export function withKnownKind(phrase: Phrase, { gazetteer, vocabulary }: Knowledge): Phrase {
  const { text, kind } = phrase;
  if (!isWork(phrase) && kind !== "artist" && kind !== "genre") return phrase;
  const [artist, [work], [term]] = [artistNamed(text, gazetteer), gazetteer.works(text), vocabulary.meanings(text)];
  const isGenre = vocabulary.find("genre", text) !== undefined;
  if (kind === "genre") return !term && isFamous(artist) ? { ...phrase, kind: "artist" } : phrase;
  if (kind === "artist" ? artist : work) return phrase;
  if (isGenre) return { ...phrase, kind: "genre" };
  if (kind !== "artist") return gazetteer.artist(text) || isFamous(artist) ? { ...phrase, kind: "artist" } : phrase;
  const hit = isFamous(work) ? work : gazetteer.nearestWork(text);
  return hit ? { ...phrase, kind: hit.type } : phrase;
}

/** Pairs works with their artists: those whom the encoder took for that, and any beside them whom the catalogue confirms. */
export function findCredits(names: readonly Phrase[], { text, gazetteer }: Knowledge): Credit[] {
  const pairs = names.flatMap((work, at) =>
    names.flatMap((artist, other) => {
      const steps = Math.abs(at - other);
      if (!isWork(work) || artist.kind !== "artist" || steps > MOST_STEPS) return [];
      const between = text.slice(Math.min(work.span[1], artist.span[1]), Math.max(work.span[0], artist.span[0]));
      // In "no Drake - Creep would be nice" the dash credits nobody.
      const isBeside = steps === 1 && (isRuledOut(artist) === isRuledOut(work) || artist.role === "mention");
      const isSaid = artist.role === "by" || (isBeside && CREDITING.test(between)) || between === " by ";
      if (!isSaid && !isBeside) return [];
      const isKnown = gazetteer.works(work.text, linkName(artist, [], gazetteer).value).length > 0;
      const rank =
        (isKnown ? 0 : 1e4) + steps * 1e3 + gap(work.span, artist.span) - (CREDITING.test(between) ? 100 : 0);
      return isSaid || isKnown ? [{ work, artist, rank, isKnown }] : [];
    }),
  );
  const credits: Credit[] = [];
  for (const { work, artist, isKnown } of pairs.sort((a, b) => a.rank - b.rank)) {
    // "Roads and Glory Box by Portishead" share their artist, and "Hurt by Johnny Cash or by NIN" their title.
    const [hasArtist, hasWork] = [
      credits.some((own) => own.work === work),
      credits.some((own) => own.artist === artist),
    ];
    const isShared = hasArtist ? !hasWork && artist.role === "by" : isKnown || gazetteer.works(work.text).length === 0;
    if ((!hasArtist && !hasWork) || isShared) credits.push({ work, artist });
  }
  return credits.sort((a, b) => a.work.span[0] - b.work.span[0]);
}

export function relationsOf(
  credits: readonly Credit[],
  entities: ReadonlyMap<Phrase, Entity>,
): Understanding["relations"] {
  return credits.flatMap((credit) => {
    const [work, artist] = [entities.get(credit.work), entities.get(credit.artist)];
    return work && artist ? [{ work: work.value, artist: artist.value }] : [];
  });
}
