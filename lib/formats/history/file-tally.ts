import { peek } from "../streams";
import { type Bytes, type Text, type TextOptions, withText } from "../text";
import { iTunesListens } from "./itunes-listens";
import { jsonLinesListens, jsonListens } from "./json-listens";
import type { Listen } from "./listen";
import { tableListens } from "./table-listens";
import type { Tally } from "./tally";
import { youTubeHtmlListens } from "./youtube-listens";

const HEAD_CHARACTERS = 64 * 1024;

/** Adds one file's listens to a tally. Its format is told from what it holds. */
export function tallyFile(tally: Tally, bytes: Bytes, options: TextOptions): Promise<void> {
  return withText(bytes, options, async (text) => {
    const { head, whole } = await peek(text, HEAD_CHARACTERS);
    const listens = readerFor(head.join("").trimStart())(whole);
    for await (const page of listens) for (const listen of page) tally.add(listen);
  });
}

function readerFor(start: string): (text: Text) => AsyncIterable<Iterable<Listen>> {
  if (start.startsWith("<") && start.includes("<plist")) return iTunesListens;
  if (/^<(?:!doctype html|html)/i.test(start)) return youTubeHtmlListens;
  const [firstLine = "", secondLine] = start.split(/[\r\n]+/, 2);
  if (secondLine && firstLine.startsWith("{") && firstLine.trimEnd().endsWith("}")) return jsonLinesListens;
  // A bracket alone could be the artist [dunkelbunt], in a table without a header.
  return /^(?:\{\s*"|\[\s*[{[\]])/.test(start) ? jsonListens : tableListens;
}
