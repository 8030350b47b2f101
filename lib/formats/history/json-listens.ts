import type { Text } from "../text";
import { UnreadableFile } from "../unreadable-file";
import { listensIn } from "./json-entries";
import type { Listen } from "./listen";

export async function* jsonListens(text: Text): AsyncIterable<Listen[]> {
  let whole = "";
  for await (const chunk of text) whole += chunk;
  yield listensIn(parsed(whole, "The file"));
}

export async function* jsonLinesListens(text: Text): AsyncIterable<Listen[]> {
  let number = 0;
  const read = (line: string): Listen[] => {
    number++;
    return line.trim() ? listensIn(parsed(line, `Line ${number}`)) : [];
  };
  let unfinished = "";
  for await (const chunk of text) {
    const [first, ...others] = chunk.split(/\r\n?|\n/);
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? "";
    yield lines.flatMap(read);
  }
  yield read(unfinished);
}

function parsed(json: string, place: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new UnreadableFile(
      "damaged",
      `${place} is not valid JSON. It may be cut off or edited, so export it again.`,
      { cause },
    );
  }
}
