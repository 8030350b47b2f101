import { readList } from "./cells";
import { findColumns } from "./columns";

/** Not the one that ends an HTML entity, as in "Simon &amp; Garfunkel". */
const SEMICOLON = /(?<!&(?:amp|nbsp|quot|apos|#\d{2,5}));/;
const UNESCAPED_COMMA = /(?<!\\), /;
/** The end of a name such as "Earth, Wind & Fire", "Tyler, The Creator" or "Grover Washington, Jr.". */
const END_OF_NAME = / (?:&|and) |^(?:the creator|jr\.?|sr\.?|inc\.?)$/i;

/** The artists in a cell. Commas do not part them: "Earth, Wind & Fire" and "Tyler, The Creator" are one each. */
export function readArtists(cell: string): string[] {
  return readList(cell, SEMICOLON);
}

/** Reads a row's artists as the table with this header writes them. */
export function artistReader(header: readonly string[]): (cell: string, row: readonly string[]) => string[] {
  const { names, uris } = findColumns(header, { names: ["artist names"], uris: ["artist uris"] });
  if (names === undefined || uris === undefined) return readArtists;
  return (cell, row) => readArtists(cell).flatMap((credit) => exportifyArtists(credit, row[uris] ?? ""));
}

/** Exportify parts artists by commas and escapes those in a name. Its old files escape none, but have fewer URIs. */
function exportifyArtists(cell: string, uris: string): string[] {
  const parts = cell.split(UNESCAPED_COMMA);
  const isUnescaped = !cell.includes("\\,") && uris.split(",").length < parts.length;
  const end = isUnescaped ? parts.findIndex((part, index) => index > 0 && END_OF_NAME.test(part)) : 0;
  const first = parts.splice(0, Math.max(0, end) + 1).join(", ");
  return [first, ...parts].map((name) => name.replaceAll("\\,", ",").trim()).filter(Boolean);
}
