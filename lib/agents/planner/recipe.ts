import type { Action } from "@/lib/contracts/action";
import type { Dials, Memory } from "@/lib/contracts/memory";
import type { Wish } from "@/lib/contracts/wish";
import type { Change } from "@/lib/memory/topic";
import type { Dependencies } from "../dependencies";

type Recipe = Extract<Action, { type: "recipe" }>;

/** A filled-in prompt as a new request, or a message that says what is wrong with it. */
export function changeOfRecipe({ prompt: id, values }: Recipe, memory: Memory, deps: Dependencies): Change | string {
  const prompt = deps.toolbox.prompts.get(id);
  if (!prompt) return `There is no recipe called “${id}”.`;
  const wishes: Wish[] = [];
  const dials: Partial<Dials> = { ...prompt.settings };
  for (const [name, variable] of Object.entries(prompt.variables)) {
    const value = values[name];
    if (!value) return `This recipe needs a value for “${name}”.`;
    if (variable.type === "soundtrack") {
      dials.soundtrack = value;
      continue;
    }
    const wish = wishOf({ type: variable.type, role: variable.role, value }, memory, deps);
    if (!wish)
      return `I do not know “${value}” as ${/^[aeiou]/.test(variable.type) ? "an" : "a"} ${variable.type}. Try another word for it.`;
    wishes.push(wish);
  }
  return { flow: "new", wishes, dials };
}

function wishOf(typed: Wish, memory: Memory, { vocabulary, catalog, reader }: Dependencies): Wish | null {
  const { type, value } = typed;
  if (type === "artist") return { ...typed, value: catalog.gazetteer.nearestArtist(value)?.name ?? value };
  if (type === "track" || type === "album") {
    // "Stand by Me" is a title; "Roads by Portishead" is a title and an artist.
    const [, title, artist] = (catalog.gazetteer.works(value).length === 0 && /^(.+) by (.+)$/i.exec(value)) || [];
    return title && artist ? { ...typed, value: title, artist } : typed;
  }
  if (type === "era") {
    const era = reader.read(`music from ${value}`, memory).entities.find(({ years }) => years);
    return era ? { ...typed, value: era.value, years: era.years } : null;
  }
  const name = type === "genre" ? vocabulary.genreName(value) : vocabulary.find(type, value)?.name;
  return name ? { ...typed, value: name } : null;
}
