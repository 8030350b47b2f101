import type { Span, Understanding } from "@/lib/contracts/understanding";
import type { Cues } from "./cues";
import { sidesOf } from "./flow";
import type { Said } from "./intent";
import type { Line, Unit } from "./line";
import { spanOf } from "./tokens";

/** The clauses that each carry a wish, when there are several: "Beatles-style", "for working out". */
export function findFacets(text: string, line: Line, cues: Cues): Understanding["facets"] {
  const breaks = new Map(line.find(cues.conversation.facetBreak).map((hit) => [hit.from, hit.words]));
  const clauses: Unit[][] = [[]];
  for (const [index, unit] of line.units.entries()) {
    if (breaks.has(index)) clauses.push([]);
    if (!breaks.has(index) || !/^(?:but|and|\W)$/.test(unit.key)) clauses.at(-1)?.push(unit);
  }
  const spans: Span[] = clauses.filter((units) => units.some(({ key }) => /^[@#]\w/.test(key))).map(spanOf);
  return spans.length > 1 ? spans.map((span) => ({ text: text.slice(...span), span })) : [];
}

export function complexityOf(said: Said): Understanding["complexity"] {
  const sides = sidesOf(said) + Number(said.entities.some(({ role }) => role === "avoid" || role === "blend"));
  return sides <= 1 ? "simple" : sides === 2 ? "medium" : "complex";
}
