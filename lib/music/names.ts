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

/** Printable ASCII less the signs that stand for letters. Most names are, and a large catalogue has millions. */
const PLAIN = /^[ -#%'-*,-~]*$/;
const LEADING_THE = /^the\s+(?=\S)/i;

/** Lower case without Latin accents. Marks that other scripts need to tell words apart stay. */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[øæœßłđðþı$]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** What two spellings of one phrase share. A phrase of symbols alone, such as "!!!", keeps them. */
export function phraseKey(text: string): string {
  const letters = PLAIN.test(text)
    ? text.toLowerCase().replace(/[^a-z\d]+/g, "")
    : fold(text)
        .replace(/&| \+ /g, "and")
        .replace(/[^\p{L}\p{N}\p{M}]+/gu, "");
  return letters || fold(text).replace(/\s/g, "");
}

/** As `phraseKey`, and blind to a leading "the". */
export function nameKey(name: string): string {
  return phraseKey(name.trim().replace(LEADING_THE, ""));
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
