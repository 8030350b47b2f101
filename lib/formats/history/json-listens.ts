import { JSONParser, type ParsedElementInfo, TokenType } from "@streamparser/json";
import { entryTooLong, LINE_END, LONGEST_ENTRY, split } from "../streams";
import type { Text } from "../text";
import { UnreadableFile } from "../unreadable-file";
import { leadsToEntries, listensIn } from "./json-entries";
import type { Listen } from "./listen";
import { MOST_ENTRIES, tooManyEntries } from "./tally";

/** Each open bracket costs the parser hundreds of bytes. A real export has fewer than ten. */
const DEEPEST = 100;
const DEPTH_CHANGES: Partial<Record<TokenType, number>> = {
  [TokenType.LEFT_BRACE]: 1,
  [TokenType.LEFT_BRACKET]: 1,
  [TokenType.RIGHT_BRACE]: -1,
  [TokenType.RIGHT_BRACKET]: -1,
};

/** Reads each entry as it is completed and lets it go, so that a large file is never in memory. */
export async function* jsonListens(text: Text): AsyncIterable<Listen[]> {
  const listens: Listen[][] = [];
  const parser = shallowParser();
  parser.onValue = ({ value, key, parent, stack }: ParsedElementInfo) => {
    const isListed = Array.isArray(parent) && leadsToEntries(stack);
    if (isListed) parent.pop();
    if (isListed || key === undefined) listens.push(listensIn(value));
  };
  let held = 0;
  for await (const chunk of text) {
    parser.write(chunk);
    held = listens.length > 0 ? 0 : held + chunk.length;
    if (held > LONGEST_ENTRY) throw entryTooLong();
    yield listens.splice(0).flat();
  }
  if (!parser.isEnded) throw notJson("The file");
}

export async function* jsonLinesListens(text: Text): AsyncIterable<Listen[]> {
  let number = 0;
  for await (const lines of split(text, LINE_END)) {
    yield lines.flatMap((line) => {
      number++;
      return line.trim() ? listensIn(parsed(line, `Line ${number}`)) : [];
    });
    if (number > MOST_ENTRIES) throw tooManyEntries();
  }
}

function shallowParser(): JSONParser {
  const parser = new JSONParser();
  let depth = 0;
  parser.onToken = ({ token }) => {
    depth += DEPTH_CHANGES[token] ?? 0;
    if (depth > DEEPEST) throw new UnreadableFile("unknown_format", "This JSON is nested too deeply to be a history.");
  };
  parser.onError = (cause) => {
    throw cause instanceof UnreadableFile ? cause : notJson("The file", cause);
  };
  return parser;
}

function parsed(json: string, place: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw notJson(place, cause);
  }
}

function notJson(place: string, cause?: unknown): UnreadableFile {
  const message = `${place} is not valid JSON. It may be cut off or edited, so export it again.`;
  return new UnreadableFile("damaged", message, { cause });
}
