import { z } from "zod";
import { isHeldOut, readDialogs, readLabelled, readLines } from "@/bench/eval/understanding/public-sets";
import type { Span } from "@/lib/contracts/understanding";
import { nameKey, phraseKey } from "@/lib/music/names";
import { parseTitle } from "@/lib/music/versions";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import type { Kind } from "@/lib/understanding/encoder/labels";
import { isWord, overlap, spanOf, tokenize } from "@/lib/understanding/tokens";
import type { Example } from "./example";

const WORKS: Kind[] = ["track", "album", "soundtrack"];
const LONGEST_NAME = 14;

const songsSchema = z.array(z.object({ title: z.string(), artists: z.array(z.string()) }));
const conversationSchema = z.object({
  id: z.string(),
  turns: z.array(z.object({ text: z.string(), liked: songsSchema, disliked: songsSchema })),
});

/** MusicRecoNER's requests, with the names that Deezer's annotators marked. They say nothing of roles or terms. */
export function realRequests(testData: string): Example[] {
  // The descriptors are labels on some of the same requests.
  const heldOut = new Set(
    readLabelled(testData, "descriptors").flatMap(({ text }) => (isHeldOut(text) ? phraseKey(text) : [])),
  );
  return readLabelled(testData, "names").flatMap(({ text, entities }): Example[] => {
    if (isHeldOut(text) || heldOut.has(phraseKey(text))) return [];
    const kinds = new Map(
      entities.map(({ type, text: name }): [string, Kind[]] => [
        phraseKey(name),
        type === "artist" ? ["artist"] : WORKS,
      ]),
    );
    const phrases = findPhrases(text, (name) => kinds.get(phraseKey(name)));
    return phrases.length < kinds.size ? [] : [{ text, acts: [], phrases, complete: ["artist", "track", "album"] }];
  });
}

/** CPCD's turns. A name counts as labelled where the listener went on to rate that music, or a known artist's full name stands. */
export function realTurns(testData: string, gazetteer: Gazetteer): Example[] {
  const rated = new Map(
    readLines(testData, "accepted", conversationSchema).map(({ id, turns }) => [
      id,
      turns.flatMap(({ liked, disliked }) => [...liked, ...disliked]),
    ]),
  );
  return readDialogs(testData).flatMap(({ id, turns }) => {
    if (isHeldOut(id)) return [];
    const songs = rated.get(id) ?? [];
    const artists = new Set(songs.flatMap((song) => song.artists.map(nameKey)));
    const titles = new Set(songs.map(({ title }) => nameKey(parseTitle(title).song)));
    const kindsOf = (name: string): Kind[] | undefined => {
      const words = name.replace(/^the /i, "").split(" ").length;
      if (/^the /i.test(name) && !/^the /i.test(gazetteer.artist(name)?.name ?? "")) return undefined;
      if (artists.has(nameKey(name)) || (words > 1 && name.length > 7 && gazetteer.artist(name))) return ["artist"];
      return words > 1 && titles.has(nameKey(name)) && /\p{Lu}/u.test(name) ? WORKS : undefined;
    };
    return turns.flatMap(({ text }): Example[] => {
      const phrases = findPhrases(text, kindsOf);
      return phrases.length > 0 ? [{ text, acts: [], phrases, complete: [] }] : [];
    });
  });
}

/** The longest stretches of whole words that `kindsOf` knows. */
function findPhrases(text: string, kindsOf: (name: string) => Kind[] | undefined): Example["phrases"] {
  const words = tokenize(text).filter(isWord);
  const phrases: Example["phrases"] = [];
  for (let length = LONGEST_NAME; length > 0; length--) {
    for (let from = 0; from + length <= words.length; from++) {
      const span: Span = spanOf(words.slice(from, from + length));
      const kinds = kindsOf(text.slice(...span));
      if (!kinds || phrases.some((other) => overlap(other.span, span))) continue;
      // MusicRecoNER's labels keep possessives.
      const isOwner = kinds[0] === "artist" && /['’]s$/.test(text.slice(...span));
      phrases.push({ span: isOwner ? [span[0], span[1] - 2] : span, kinds, roles: [] });
    }
  }
  return phrases;
}
