import path from "node:path";
import { z } from "zod";
import { readDataFile } from "@/lib/formats/data-files";
import { scatter } from "@/lib/music/numbers";
import { capitalise } from "@/lib/music/prose";
import { TERM_KINDS, type Vocabulary } from "@/lib/music/vocabulary";
import { DATA_FOLDER } from "@/testing/data";
import { type Example, lowerCased } from "./examples";

export type Fillers = {
  artists: readonly string[];
  works: readonly { title: string; artist: string }[];
  sounds: readonly string[];
};

const SHARE = { lowerCase: 0.45, shouted: 0.02, sloppyName: 0.15, typo: 0.02 };

/** Requests as they are typed in a chat, which the public set of forum titles lacks. */
export function composeExamples(count: number, fillers: Fillers, vocabulary: Vocabulary): Example[] {
  const slots = new Map<string, readonly string[]>([
    ...TERM_KINDS.map(
      (kind) => [kind, vocabulary.all(kind).flatMap((term) => [term.name, ...term.aliases.slice(0, 4)])] as const,
    ),
    ["scene", vocabulary.terms.flatMap(({ about }) => about?.toLowerCase().replace(/\.$/, "") ?? [])],
    ["sound", fillers.sounds],
    ["tinge", vocabulary.terms.flatMap((term) => term.more)],
    ...Object.entries(
      readDataFile(
        path.join(DATA_FOLDER, "understanding", "phrasings.yaml"),
        z.record(z.string(), z.array(z.string())),
      ),
    ),
  ]);
  let draws = 0;
  const chance = (): number => scatter(`draw ${draws++} of the phrasings`);
  const pick = <T>(choices: readonly T[] | undefined): T => {
    const choice = choices?.[Math.floor(chance() * choices.length)];
    if (choice === undefined) throw new Error("A slot of phrasings.yaml has nothing to fill it. Check its spelling.");
    return choice;
  };
  const sloppy = (name: string): string =>
    chance() < SHARE.sloppyName ? name.charAt(0) + name.slice(1).toLowerCase() : name;

  // An unknown word is not always a name.
  const mistyped = (word: string): string => {
    const at = 1 + Math.floor(chance() * (word.length - 1));
    if (chance() >= SHARE.typo) return word;
    return chance() < 0.6 ? word.slice(0, at) + word.slice(at + 1) : word.slice(0, at) + word.slice(at - 1);
  };

  const fill = (phrasing: string, work: Fillers["works"][number]): Example =>
    phrasing.split(/\{(\w+)\}/).flatMap((piece, index): Example => {
      if (index % 2 === 0) return [{ text: piece.replace(/[a-z]{4,}/gi, mistyped), label: null }];
      if (piece === "artist") return [{ text: sloppy(pick(fillers.artists)), label: "artist" }];
      if (piece === "author") return [{ text: sloppy(work.artist), label: "artist" }];
      if (piece === "title") return [{ text: sloppy(work.title), label: "work" }];
      return fill(pick(slots.get(piece)), piece === "work" ? pick(fillers.works) : work);
    });

  return Array.from({ length: count }, () => {
    const example = fill("{message}", pick(fillers.works)).filter(({ text }) => text !== "");
    const style = chance();
    if (style < SHARE.shouted) return example.map((piece) => ({ ...piece, text: piece.text.toUpperCase() }));
    if (style < SHARE.lowerCase) return lowerCased(example);
    return example.map((piece, index) => (index > 0 ? piece : { ...piece, text: capitalise(piece.text) }));
  });
}
