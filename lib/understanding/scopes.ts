import type { Cues } from "./cues";
import type { Hit, Line } from "./line";

type Opener = keyof Cues["roles"]["openers"];
/** What the words before an entity say about it. Null where they say nothing. */
export type Scope = Exclude<Opener, "neutral" | "stop"> | null;
type State = { scope: Scope; openedAt: number; lastEntity: number | null };

/** How many units may lie between an opener and the first entity that it governs. */
const REACH = { avoid: 4, less: 1, blend: 2, more: 1, like: 12, fond: 8, want: 8 };
/** These govern one list. The others last until the sentence ends or another opens. */
const SHORT: ReadonlySet<Scope> = new Set(["avoid", "less", "blend", "more"]);
const CLOSED: State = { scope: null, openedAt: 0, lastEntity: null };

/** The scope that each unit of the line falls in. */
export function findScopes(line: Line, cues: Cues): Scope[] {
  const openers = longestOpeners(line, cues);
  let state = CLOSED;
  let readUntil = 0;
  return line.units.map((unit, index) => {
    const opener = index >= readUntil ? openers.get(index) : undefined;
    if (opener) {
      state = opened(state, opener.name, opener.hit);
      readUntil = opener.hit.to;
    }
    if (unit.key === "," && SHORT.has(state.scope) && state.lastEntity === null) state = CLOSED;
    if (!unit.key.startsWith("@")) return state.scope;
    state = reaches(state, index, line, cues) ? { ...state, lastEntity: index } : CLOSED;
    return state.scope;
  });
}

function longestOpeners(line: Line, cues: Cues): Map<number, { name: Opener; hit: Hit }> {
  const openers = new Map<number, { name: Opener; hit: Hit }>();
  for (const name of Object.keys(cues.roles.openers) as Opener[]) {
    for (const hit of line.find(cues.roles.openers[name])) {
      if (hit.to > (openers.get(hit.from)?.hit.to ?? 0)) openers.set(hit.from, { name, hit });
    }
  }
  return openers;
}

function opened(state: State, name: Opener, hit: Hit): State {
  if (name === "neutral") return state;
  if (name === "stop") return CLOSED;
  // "No songs by Nas" and "nothing like Drake" stay negative; "no, I want Nas" does not.
  const pending = state.scope === "avoid" && state.lastEntity === null && hit.from - state.openedAt <= REACH.avoid;
  if (pending && !/^(?:i|id|im|just|only|give|can|could|lets)\b/.test(hit.words)) return { ...state, openedAt: hit.to };
  return { scope: name, openedAt: hit.to, lastEntity: null };
}

function reaches({ scope, openedAt, lastEntity }: State, index: number, line: Line, cues: Cues): boolean {
  if (scope === null) return false;
  if (lastEntity === null) return index - openedAt <= REACH[scope];
  if (!SHORT.has(scope)) return true;
  const here = { from: index, to: index + 1 };
  if (!line.fits(here, cues.roles.context.listGoesOn)) return false;
  const joiners = line.keys(lastEntity + 1, index);
  if (!joiners.includes(",") && !joiners.includes("and")) return true;
  // After a comma or "and", only more of the same kind belongs to the list: "no rap, something calm".
  return line.units[lastEntity]?.key === line.units[index]?.key && !line.fits(here, cues.roles.context.wantedAfterAll);
}
