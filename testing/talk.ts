import type { Turn } from "@/lib/contracts/turn";
import { Conversation, depsFor } from "./conversation";
import { starterCatalog } from "./starter-catalog";

const deps = depsFor(starterCatalog);

/** Every turn of a conversation over the built-in catalogue, the latest first. */
export async function talk(...messages: string[]): Promise<[Turn, ...Turn[]]> {
  const conversation = new Conversation(deps);
  const turns: Turn[] = [];
  for (const message of messages) turns.unshift(await conversation.say(message));
  return turns as [Turn, ...Turn[]];
}

export function chips(turn: Turn): string[] {
  return turn.chips.map(({ label }) => label);
}

export function artists(turn: Turn): string[] {
  return turn.tracks.map(({ artist }) => artist);
}
