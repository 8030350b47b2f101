import { NOT_ENGLISH, rarityOf } from "../english";

const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const PLACES = new Map(ROWS.flatMap((keys, row) => [...keys].map((key, column) => [key, { row, column }])));

const FEWEST_MOVES = 3;
/** The least share of moves that stay in their row, and that go no further than the next key. */
const MASH = { inRow: 0.8, toNeighbour: 0.75 };
const UNSAYABLE = /[^aeiouy ]{4}|q[^aiu ]/;

/** Whether words look like fingers run along a keyboard. Lack of vowels is not enough: there is a band called MGMT. */
export function isKeyboardMash(words: readonly string[]): boolean {
  if (words.some((word) => rarityOf(word) < NOT_ENGLISH)) return false;
  const moves = words.flatMap((word) => [...word].slice(1).map((key, index) => keysApart(word.charAt(index), key)));
  const share = (test: (apart: number) => boolean): number => moves.filter(test).length / moves.length;
  if (moves.length < FEWEST_MOVES || share(Number.isFinite) < MASH.inRow) return false;
  return share((apart) => apart <= 1) >= MASH.toNeighbour || UNSAYABLE.test(words.join(" "));
}

/** Infinite for keys of different rows. */
function keysApart(first: string, second: string): number {
  const [a, b] = [PLACES.get(first), PLACES.get(second)];
  return a && a.row === b?.row ? Math.abs(a.column - b.column) : Infinity;
}
