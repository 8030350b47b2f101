import type { Action } from "@/lib/contracts/action";
import type { Memory } from "@/lib/contracts/memory";
import type { Edit } from "@/lib/contracts/query";
import type { Wish } from "@/lib/contracts/wish";
import { add } from "@/lib/query/criterion";
import { addOfWish, editsOfFlow } from "@/lib/query/wishes";
import { editsOfSettings } from "@/lib/toolbox/prompts";
import type { Dependencies } from "../dependencies";

type Recipe = Extract<Action, { type: "recipe" }>;

const CREDITED = [
  /^(?<title>.+) by (?<artist>.+)$/i,
  /^(?<artist>.+?) [-–—] (?<title>.+)$/,
  /^(?<title>.+) [-–—] (?<artist>.+)$/,
];

/** A filled-in prompt as a new request, or a message that says what is wrong with it. */
export async function editsOfRecipe(
  { prompt: id, values }: Recipe,
  memory: Memory,
  deps: Dependencies,
): Promise<Edit[] | string> {
  const prompt = deps.toolbox.prompts.get(id);
  if (!prompt) return `There is no recipe called “${id}”.`;
  const edits = editsOfFlow("new");
  for (const [name, { type, role }] of Object.entries(prompt.variables)) {
    const value = values[name];
    if (!value) return `This recipe needs a value for “${name}”.`;
    const wish = type === "soundtrack" ? null : await wishOf({ type, role, value }, memory, deps);
    if (!wish && type !== "soundtrack")
      return `I do not know “${value}” as ${/^[aeiou]/.test(type) ? "an" : "a"} ${type}. Try another word for it.`;
    edits.push(wish ? addOfWish(wish) : add(type, "is", value));
  }
  return [...edits, ...editsOfSettings(prompt)];
}

async function wishOf(
  typed: Wish,
  memory: Memory,
  { vocabulary, catalog: { gazetteer }, reader }: Dependencies,
): Promise<Wish | null> {
  const { type, value } = typed;
  if (type === "artist") return { ...typed, value: gazetteer.nearestArtist(value)?.name ?? value };
  if (type === "track" || type === "album") {
    // "Stand by Me" is a title; "Roads by Portishead" and "Portishead - Roads" are a title and an artist.
    const splits = gazetteer.works(value).length > 0 ? [] : CREDITED.map((form) => form.exec(value)?.groups);
    const { title = value, artist } =
      splits.find((own) => own?.artist && gazetteer.artist(own.artist)) ?? splits.find(Boolean) ?? {};
    return { ...typed, value: title, artist };
  }
  if (type === "era") {
    const era = (await reader.read(`music from ${value}`, memory)).entities.find(({ years }) => years);
    return era ? { ...typed, value: era.value, years: era.years } : null;
  }
  const name = type === "genre" ? vocabulary.genreName(value) : vocabulary.find(type, value)?.name;
  return name ? { ...typed, value: name } : null;
}
