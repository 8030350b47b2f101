import type { Action } from "@/lib/contracts/action";
import type { Memory, Topic } from "@/lib/contracts/memory";
import { isName, type Wish, wishId } from "@/lib/contracts/wish";
import { adjust } from "@/lib/memory/adjustments";
import { withoutChip } from "@/lib/memory/chips";
import type { MemoryEvent } from "@/lib/memory/events";
import { emptyMemory, latestAnswer, recentTracks, step } from "@/lib/memory/memory";
import { advance, type Change } from "@/lib/memory/topic";
import { uniqueNames } from "@/lib/music/names";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Dependencies } from "../dependencies";
import { acknowledgeBans } from "./bans";
import { deadEnd, isBlank, likeTrack, type Move, reply, type Search } from "./move";
import { changeOfRecipe } from "./recipe";
import { STARTERS, startOver, TOO_FAR_BACK } from "./replies";
import { swapOf } from "./swap";
import { undo } from "./undo";

const FILL_SEEDS = 5;

/** What a button, chip or recipe comes to. Nothing here is parsed as English. */
export function moveOfAction(action: Action, memory: Memory, deps: Dependencies): Move {
  const { vocabulary } = deps;
  const changed = (change: Partial<Change>): Move => {
    const whole: Change = { flow: "narrow", wishes: [], dials: {}, ...change };
    return search(advance(memory.topic, whole, vocabulary), { fresh: whole.wishes });
  };

  switch (action.type) {
    case "more":
      return changed({});
    case "more-like": {
      const track = recentTracks(memory).find(({ id }) => id === action.trackId);
      return track ? changed({ wishes: [likeTrack(track)] }) : deadEnd(TOO_FAR_BACK);
    }
    case "swap":
      return swapOf(action.trackId, memory, vocabulary);
    case "allow": {
      const events: MemoryEvent[] = [{ type: "allow", wishId: action.wishId }];
      return search(events.reduce(step, memory).topic, { events });
    }
    case "wish":
      return wishFor(action, memory, vocabulary);
    case "adjust": {
      const from = { tracks: latestAnswer(memory), dials: memory.topic.dials };
      return changed(adjust({ flow: "narrow", wishes: [], dials: {} }, { ...action, value: null }, from));
    }
    case "dial":
      return changed({ dials: { obscurity: action.obscurity } });
    case "remove-chip":
      return removeChip(action.chipId, memory);
    case "recipe": {
      const change = changeOfRecipe(action, memory, deps);
      return typeof change === "string" ? deadEnd(change) : changed(change);
    }
    case "fill":
      return search(playlistTopic(memory), { aside: true });
    case "new-for-me":
      return changed({ flow: "new", dials: { newToMe: true } });
    case "undo":
      return undo(memory, vocabulary);
    case "start-over":
      return startOver();
  }
}

function search(topic: Topic, more: Partial<Search> = {}): Search {
  return { kind: "search", topic, fresh: [], events: [], ...more };
}

function wishFor(
  { flow, wishes, forever = false }: Extract<Action, { type: "wish" }>,
  memory: Memory,
  vocabulary: Vocabulary,
): Move {
  const topic = advance(memory.topic, { flow, wishes, dials: {} }, vocabulary);
  const avoided = wishes.filter(({ role }) => role === "avoid");
  const events = forever ? avoided.map((wish): MemoryEvent => ({ type: "block", wish })) : [];
  return isBlank(topic)
    ? { ...acknowledgeBans(avoided, forever, vocabulary), topic, events }
    : search(topic, { fresh: wishes, events });
}

function removeChip(chipId: string, memory: Memory): Move {
  const topic = withoutChip(memory.topic, chipId);
  const lifted = memory.topic.avoids.filter((avoid) => !topic.avoids.includes(avoid));
  const events = lifted.map((wish): MemoryEvent => ({ type: "allow", wishId: wishId(wish) }));
  return isBlank(topic)
    ? reply("That leaves nothing to go on. What would you like to hear?", { topic, events, choices: STARTERS })
    : search(topic, { events });
}

/** The occasion as it stands, seeded with artists from across the conversation. */
function playlistTopic(memory: Memory): Topic {
  const { wishes, avoids, dials } = memory.topic;
  const firsts = [0, 1, 2].flatMap((position) =>
    memory.answers.toReversed().flatMap((answer) => answer[position]?.artist ?? []),
  );
  const seeds = uniqueNames(firsts)
    .slice(0, FILL_SEEDS)
    .map((value): Wish => ({ type: "artist", value, role: "like" }));
  const occasion = wishes.filter((wish) => !isName(wish) && wish.type !== "genre");
  return {
    wishes: [...occasion, ...seeds],
    avoids,
    dials: { ...emptyMemory().topic.dials, obscurity: dials.obscurity, newToMe: dials.newToMe },
  };
}
