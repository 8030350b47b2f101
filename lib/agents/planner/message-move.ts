import type { Dials, Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { isName, type Wish } from "@/lib/contracts/wish";
import { adjust, OBSCURITY } from "@/lib/memory/adjustments";
import { latestAnswer } from "@/lib/memory/memory";
import { advance, type Change } from "@/lib/memory/topic";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { acknowledge, allow, eventsOf } from "./feedback";
import { isBlank, type Move, reply } from "./move";
import { pointedAt, pointedWishes } from "./pointing";
import { explain, MORE, NOTHING_TO_POINT_AT, SMALL_TALK, STARTERS, startOver, undo } from "./replies";

/** What a typed message comes to. `linked` are the seeds behind its pasted links. */
export function moveOfMessage(
  understanding: Understanding,
  linked: Wish[],
  memory: Memory,
  vocabulary: Vocabulary,
): Move {
  const { intent, question, references } = understanding;
  switch (intent) {
    case "greeting":
    case "help":
    case "off-topic":
      return reply(SMALL_TALK[intent], { choices: STARTERS });
    case "thanks":
      return reply(SMALL_TALK.thanks, {
        choices: memory.answers.length > 0 ? [MORE] : STARTERS,
        events: eventsOf(understanding, [], memory),
      });
    case "clarify":
      return reply(question?.text ?? NOTHING_TO_POINT_AT, { choices: question?.choices ?? [] });
    case "explain": {
      const pointed = pointedAt(references, memory);
      return {
        ...explain(pointed.length > 0 ? pointed : latestAnswer(memory)),
        events: eventsOf(understanding, [], memory),
      };
    }
    case "undo":
      return undo(memory, vocabulary);
    case "start-over":
      return startOver();
    case "allow":
      return allow(namedWishes(understanding), vocabulary);
    case "feedback":
    case "identify":
    case "recommend":
      return request(understanding, linked, memory, vocabulary);
  }
}

/** The entities as wishes. The artist of a named work is part of that wish, not one of their own. */
export function namedWishes({ entities, relations }: Understanding): Wish[] {
  return entities.flatMap(({ type, value, role, years }): Wish[] => {
    if (type === "artist" && relations.some(({ artist }) => artist === value)) return [];
    const artist =
      type === "track" || type === "album" ? relations.find(({ work }) => work === value)?.artist : undefined;
    const plainRole = role === "avoid" || isName({ type }) || type === "genre" || type === "mood" ? role : "want";
    return [{ type, value: value.slice(0, 300), role: plainRole, ...(artist && { artist }), ...(years && { years }) }];
  });
}

function request(understanding: Understanding, linked: Wish[], memory: Memory, vocabulary: Vocabulary): Move {
  const { intent, preferences, references, flow } = understanding;
  const wishes = [...namedWishes(understanding), ...linked, ...pointedWishes(understanding, memory)];
  const pointed = pointedAt(references, memory, "similar");
  const before = (preferences.correction && memory.earlierTopics.at(-1)) || memory.topic;
  const from = {
    tracks: pointed.length > 0 ? pointed : flow === "new" ? [] : latestAnswer(memory),
    dials: before.dials,
  };
  const stated: Change = {
    flow: pointed.length > 0 && flow === "new" ? "narrow" : flow,
    wishes,
    dials: dialsOf(understanding),
  };
  const change = preferences.adjustments.reduce((sofar, adjustment) => adjust(sofar, adjustment, from), stated);
  // A correction of one word ("no, I meant Low") keeps the rest of the message that it corrects.
  const base = preferences.correction && flow === "new" ? before : memory.topic;
  const topic = advance(base, change, vocabulary);
  const events = eventsOf(understanding, wishes, memory);

  const avoided = wishes.filter(({ role }) => role === "avoid");
  const asksAgain =
    change.wishes.length > avoided.length ||
    preferences.adjustments.length > 0 ||
    (avoided.length > 0 && !isBlank(topic));
  if (intent === "feedback" && !asksAgain)
    return {
      ...acknowledge(understanding, avoided, memory, vocabulary),
      topic: avoided.length > 0 ? topic : null,
      events,
    };
  if (isBlank(topic) && references.some(({ trackIds }) => trackIds.length === 0)) return reply(NOTHING_TO_POINT_AT);
  return { kind: "search", topic, fresh: change.wishes, events };
}

function dialsOf({ preferences }: Understanding): Partial<Dials> {
  const { novelty, likeness, period, soundtrack, deepCuts, newToMe, surprise } = preferences;
  const dials = { obscurity: novelty && OBSCURITY[novelty], likeness, period, soundtrack, deepCuts, newToMe, surprise };
  return Object.fromEntries(Object.entries(dials).filter(([, value]) => value));
}
