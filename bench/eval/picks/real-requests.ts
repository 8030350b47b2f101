import type { Turn } from "@/lib/contracts/turn";
import { creditedKeys } from "@/lib/music/credits";
import { nameKey } from "@/lib/music/names";
import { Conversation } from "@/testing/conversation";
import { readDialogs, readLabelled } from "../understanding/public-sets";
import type { Row } from "../understanding/scores";
import type { World } from "./world";

/** A reply that says what was not found or asks for what is lacking. */
const NAMES_THE_GAP = /could not (?:find|tell)|found no|only \w+ tracks? fit|\?/i;

export async function scoreRealRequests(world: World): Promise<Row[]> {
  const turns: Turn[] = [];
  for (const { text } of readLabelled(world.testData, "names")) {
    if (world.isScored(text)) turns.push(await new Conversation(world.deps).say(text));
  }
  const short = turns.filter(({ tracks }) => tracks.length < 3);
  const explained = short.filter(({ reply, notes }) => NAMES_THE_GAP.test([reply, ...notes].join(" ")));
  return [
    {
      measure: "Real requests that get three tracks",
      value: 1 - short.length / turns.length,
      target: "≥ 0.65",
      n: turns.length,
    },
    {
      measure: "  of the others, told what is missing",
      value: explained.length / short.length,
      target: "1",
      n: short.length,
    },
  ];
}

/** Replays whole dialogs. A turn counts as a request when its labels name something wanted. */
export async function scoreDialogs(world: World): Promise<Row[]> {
  const answered: boolean[] = [];
  const placed: boolean[] = [];
  for (const { id, turns } of readDialogs(world.testData)) {
    if (!world.isScored(id)) continue;
    const conversation = new Conversation(world.deps);
    for (const { text, attributes } of turns) {
      const { tracks, understanding } = await conversation.say(text);
      if (attributes.length === 0) continue;
      answered.push(tracks.length > 0);
      const credited = creditedKeys(tracks.flatMap(({ credits }) => credits));
      for (const { type, role, value } of understanding.entities) {
        const isKnown = type === "artist" && role === "want" && world.deps.catalog.gazetteer.artist(value);
        if (isKnown) placed.push(credited.has(nameKey(value)));
      }
    }
  }
  const share = (outcomes: boolean[]): number => outcomes.filter(Boolean).length / outcomes.length;
  return [
    {
      measure: "Dialogs replayed: requests that get tracks",
      value: share(answered),
      target: "≥ 0.90",
      n: answered.length,
    },
    { measure: "  named, known artists who get a place", value: share(placed), target: "≥ 0.95", n: placed.length },
  ];
}
