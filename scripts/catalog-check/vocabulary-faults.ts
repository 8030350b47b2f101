import { phraseKey } from "@/lib/music/names";
import { TERM_KINDS, type Term, type TermKind, type Vocabulary } from "@/lib/music/vocabulary";
import { clashes } from "./clashes";

export function vocabularyFaults(vocabulary: Vocabulary): string[] {
  return [
    ...TERM_KINDS.flatMap((kind) => sharedWords(kind, vocabulary)),
    ...vocabulary.terms.flatMap((term) =>
      [...brokenReferences(term, vocabulary), ...cycles(term, vocabulary)].map(
        (fault) => `The ${term.kind} "${term.name}" ${fault}`,
      ),
    ),
  ];
}

function sharedWords(kind: TermKind, vocabulary: Vocabulary): string[] {
  return clashes(vocabulary.all(kind), (term) => [term.name, ...term.aliases, ...term.more].map(phraseKey)).map(
    ([key, terms]) => `"${key}" is a word for more than one ${kind}: ${terms.map(({ name }) => name).join(", ")}.`,
  );
}

/** Terms are compared by name, so a reference by alias would never match. */
function brokenReferences(term: Term, vocabulary: Vocabulary): string[] {
  const references: [TermKind, string[]][] = [
    [term.kind, [...term.parents, ...term.near, ...term.opposite]],
    ["genre", term.genres],
    ["mood", [...term.moods, ...term.clashes]],
    ["theme", term.themes],
  ];
  return references.flatMap(([kind, names]) =>
    names.flatMap((name) => {
      const found = vocabulary.find(kind, name);
      if (!found) return [`refers to the unknown ${kind} "${name}".`];
      return found.name === name ? [] : [`refers to "${name}": write "${found.name}".`];
    }),
  );
}

function cycles(term: Term, vocabulary: Vocabulary): string[] {
  const parentsOf = (child: Term): Term[] => child.parents.flatMap((name) => vocabulary.find(term.kind, name) ?? []);
  const ancestors = new Set(parentsOf(term));
  for (const ancestor of ancestors) for (const parent of parentsOf(ancestor)) ancestors.add(parent);
  return ancestors.has(term) ? ["is its own ancestor: remove one of the parents."] : [];
}
