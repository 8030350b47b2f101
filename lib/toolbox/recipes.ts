import type { Recipe, VariableType } from "@/lib/contracts/recipes";
import { phraseKey } from "@/lib/music/names";
import type { Term, Vocabulary } from "@/lib/music/vocabulary";
import type { Catalog } from "@/lib/sources/catalog/catalog";
import type { Toolbox } from "./toolbox";

const SUGGESTED = 8;
const DECADES = ["1950s", "1960s", "1970s", "1980s", "1990s", "2000s", "2010s", "2020s"];

type Knowledge = {
  vocabulary: Vocabulary;
  catalog: Pick<Catalog, "suggestArtists" | "suggestWorks" | "suggestSoundtracks">;
};

export function recipesOf({ prompts, tools }: Pick<Toolbox, "prompts" | "tools">): Recipe[] {
  return [...prompts.values()]
    .filter(({ internal }) => !internal)
    .map(({ id, template, tool, variables, featured }) => ({
      id,
      template,
      description: tools.get(tool)?.description ?? "",
      variables: Object.entries(variables).map(([name, { type }]) => ({ name, type })),
      featured,
    }));
}

/** Values for a recipe's variable that begin as `typed` does. */
export function suggest(type: VariableType, typed: string, { vocabulary, catalog }: Knowledge): string[] {
  if (type === "artist") return catalog.suggestArtists(typed, SUGGESTED);
  if (type === "track" || type === "album") return catalog.suggestWorks(type, typed, SUGGESTED);
  if (type === "soundtrack") return catalog.suggestSoundtracks(typed, SUGGESTED);
  const key = phraseKey(typed);
  const begins = (phrase: string): boolean => phraseKey(phrase).startsWith(key);
  const aWordBegins = (phrase: string): boolean => phrase.split(/[ -]/).some(begins);
  const terms = vocabulary.all(type).toSorted((a, b) => a.parents.length - b.parents.length);
  const matches = [
    ...terms.filter(({ name }) => phraseKey(name) === key),
    ...terms.filter(({ name }) => begins(name)),
    ...terms.filter(({ name }) => aWordBegins(name)),
    ...terms.filter(({ aliases }) => aliases.some(begins)),
  ];
  const decades = type === "era" ? DECADES.filter((decade) => begins(decade) || begins(decade.slice(2))) : [];
  return [...decades, ...[...new Set(matches)].map((term) => wordingOf(term, vocabulary))].slice(0, SUGGESTED);
}

/** The label, where typing it would find the term again. */
function wordingOf(term: Term, vocabulary: Vocabulary): string {
  return term.label && vocabulary.find(term.kind, term.label) === term ? term.label : term.name;
}
