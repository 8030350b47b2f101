import type { ReactNode } from "react";

/** The width of a letter of a title, in em, on the generous side. */
const LETTER_WIDTH = 0.5;
/** In the scripts that have no break within a word. */
const WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}'’“”?!.,()]+/gu;

/** A title's text, set smaller where its longest word would otherwise have to break. */
export function WholeWords({ text }: { text: string }): ReactNode {
  const longest = Math.max(1, ...(text.match(WORD) ?? []).map(({ length }) => length));
  return (
    <span className="@container block">
      <span className="block" style={{ fontSize: `clamp(0.875rem, 100cqi / ${longest * LETTER_WIDTH}, 1em)` }}>
        {text}
      </span>
    </span>
  );
}
