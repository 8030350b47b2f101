const PLAIN_LETTERS: Record<string, string> = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  $: "s",
};

/** Printable ASCII less the dollar sign. Most names are, and a large catalogue folds millions. */
const NOTHING_TO_FOLD = /^[ -#%-~]*$/;

/** Lower case without Latin accents. Marks that other scripts need to tell words apart stay. */
export function fold(text: string): string {
  // Most names need nothing more, and keys are made by the thousand in each turn.
  if (/^[ -#%-~]*$/.test(text)) return text.toLowerCase();
  if (NOTHING_TO_FOLD.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[øæœßłđðþı$]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** What two spellings of one phrase share. A phrase of symbols alone, such as "!!!", keeps them. */
export function phraseKey(text: string): string {
  const folded = fold(text);
  return folded.replace(/&| \+ /g, "and").replace(/[^\p{L}\p{N}\p{M}]/gu, "") || folded.replace(/\s/g, "");
}

/** As `phraseKey`, and blind to a leading "the". */
export function nameKey(name: string): string {
  return phraseKey(name.trim().replace(/^the\s+(?=\S)/i, ""));
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

export function uniqueNames(names: readonly string[]): string[] {
  if (names.length < 2) return [...names];
  const seen = new Map<string, string>();
  for (const name of names) if (!seen.has(nameKey(name))) seen.set(nameKey(name), name);
  return [...seen.values()];
}
