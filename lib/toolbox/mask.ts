import type { Entity } from "@/lib/contracts/understanding";

/** Puts each entity's type in its place, so that a band called Sleep cannot sway a match. */
export function mask(text: string, entities: readonly Entity[], soundtrack: string | null = null): string {
  const lastFirst = entities.toSorted((a, b) => b.span[0] - a.span[0]);
  const masked = evenOut(
    lastFirst.reduce((rest, { span, type }) => `${rest.slice(0, span[0])}{${type}}${rest.slice(span[1])}`, text),
  );
  return soundtrack ? masked.replace(soundtrack.toLowerCase(), "{soundtrack}") : masked;
}

/** Drops what tells no two prompts apart: case, and whether a work's artist was given. */
export function evenOut(masked: string): string {
  return masked.toLowerCase().replace(/(?<=\{(track|album)\}) by \{artist\}/g, "");
}
