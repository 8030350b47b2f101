import type { Entity } from "@/lib/contracts/understanding";
import type { Role } from "@/lib/contracts/wish";
import { clearlyNearest, type Pair } from "./pairs";
import type { Prompt } from "./prompts";

/** A request is taken for a prompt when it is this near to it, and this much nearer than to any other tool's. */
const SURE = { likeness: 0.6, lead: 0.05 };

/** The prompt that a request is another wording of: it names the same kinds of thing, and means the same. */
export function recognise(pairs: Pair[], entities: Entity[]): Prompt | null {
  const hasWork = entities.some(({ type }) => type === "track" || type === "album");
  const named = kindsOf(entities.filter(({ role, type }) => role !== "avoid" && !(hasWork && type === "artist")));
  const alike = pairs.filter(
    ({ prompt }) => kindsOf(Object.values(prompt.variables)) === named || isPlainFormOf(prompt, entities),
  );
  const nearest = clearlyNearest(alike, SURE.lead);
  const isWhole = nearest && kindsOf(Object.values(nearest.prompt.variables)) === named;
  return isWhole && nearest.likeness >= SURE.likeness ? nearest.prompt : null;
}

function kindsOf(things: { type: string; role: Role }[]): string {
  return things
    .map(({ type, role }) => (role === "blend" ? `${type} to lean towards` : type))
    .sort()
    .join();
}

/** A prompt with fewer variables is the rival to beat: "Sade and Prince" is "The best of {artist}", twice. */
function isPlainFormOf({ variables }: Prompt, entities: Entity[]): boolean {
  const [only, ...others] = Object.values(variables);
  return others.length === 0 && entities.some(({ type }) => type === only?.type);
}
