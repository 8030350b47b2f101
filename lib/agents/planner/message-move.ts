import type { Dials, Memory, Topic } from "@/lib/contracts/memory";
import type { Entity, Understanding } from "@/lib/contracts/understanding";
import { isName, type Wish, wishId } from "@/lib/contracts/wish";
import { adjust, OBSCURITY } from "@/lib/memory/adjustments";
import { latestAnswer } from "@/lib/memory/memory";
import { advance, type Change } from "@/lib/memory/topic";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { acknowledge, allow, eventsOf } from "./feedback";
import { isBlank, type Move, reply } from "./move";
import { pointedAt, pointedWishes } from "./pointing";
import { explain, MORE, NOTHING_TO_POINT_AT, SMALL_TALK, STARTERS, startOver, undo } from "./replies";
import { swapOf } from "./swap";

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
  return entities.flatMap((entity): Wish[] => {
    const { type, value, role, years } = entity;
    const refusal = refusalIn(entity);
    if (refusal) return [refusal];
    if (type === "artist" && relations.some(({ artist }) => artist === value)) return [];
    const artist =
      type === "track" || type === "album" ? relations.find(({ work }) => work === value)?.artist : undefined;
    const plainRole = role === "avoid" || isName({ type }) || type === "genre" || type === "mood" ? role : "want";
    return [{ type, value: value.slice(0, 300), role: plainRole, ...(artist && { artist }), ...(years && { years }) }];
  });
}

/** "No swearing" and "no vocals" rule something out, so they last like any avoid. "Instrumental" is only a wish. */
function refusalIn({ type, value, role, text }: Entity): Wish | null {
  if (role === "avoid") return null;
  if (type === "quality" && value === "clean") return { type, value: "explicit", role: "avoid" };
  const isRefused = type === "voice" && value === "instrumental" && !/instrumental|wordless/i.test(text);
  return isRefused ? { type, value: "vocal", role: "avoid" } : null;
}

function request(understanding: Understanding, linked: Wish[], memory: Memory, vocabulary: Vocabulary): Move {
  const { intent, preferences, references, flow } = understanding;
  const said = [...namedWishes(understanding), ...linked, ...pointedWishes(understanding, memory)];
  const { base, wishes } = preferences.correction ? corrected(said, memory) : { base: memory.topic, wishes: said };
  const pointed = pointedAt(references, memory, "similar");
  const from = { tracks: pointed.length > 0 ? pointed : flow === "new" ? [] : latestAnswer(memory), dials: base.dials };
  const stated: Change = {
    flow: pointed.length > 0 && flow === "new" ? "narrow" : flow,
    wishes,
    dials: dialsOf(understanding),
  };
  const change = preferences.adjustments.reduce((sofar, adjustment) => adjust(sofar, adjustment, from), stated);
  const topic = advance(base, change, vocabulary);
  const events = eventsOf(understanding, wishes, memory);

  const avoided = wishes.filter(({ role }) => role === "avoid");
  const asksForSomething = change.wishes.length > avoided.length || Object.keys(change.dials).length > 0;
  const [disliked, ...alsoDisliked] = pointedAt(references, memory, "dislike");
  if (intent === "recommend" && disliked && alsoDisliked.length + wishes.length === 0 && !asksForSomething) {
    return { ...swapOf(disliked.id, memory, vocabulary), events };
  }
  // A ban can leave nothing of the request standing: "jazz", then "no jazz".
  const isOnlyOpinion =
    intent === "feedback"
      ? avoided.length === 0 || isBlank(topic)
      : avoided.length > 0 && isBlank(topic) && !isBlank(base) && flow !== "new";
  if (isOnlyOpinion && !asksForSomething) {
    return {
      ...acknowledge(understanding, avoided, memory, vocabulary),
      topic: avoided.length > 0 ? topic : null,
      events,
    };
  }
  if (isBlank(topic) && references.some(({ trackIds }) => trackIds.length === 0)) return reply(NOTHING_TO_POINT_AT);
  return { kind: "search", topic, fresh: change.wishes, events };
}

/** "No, I meant Slowdive" takes the place and the role of what the last message said of that kind. */
function corrected(said: Wish[], { topic, earlierTopics }: Memory): { base: Topic; wishes: Wish[] } {
  const older = new Set(earlierTopics.at(-1)?.wishes.map(wishId));
  const mistaken = topic.wishes.filter(
    (wish) => !older.has(wishId(wish)) && said.some(({ type }) => type === wish.type),
  );
  const roleOf = ({ type, role }: Wish): Wish["role"] =>
    (role === "want" && mistaken.find((old) => old.type === type)?.role) || role;
  return {
    base: { ...topic, wishes: topic.wishes.filter((wish) => !mistaken.includes(wish)) },
    wishes: said.map((wish) => ({ ...wish, role: roleOf(wish) })),
  };
}

function dialsOf({ preferences }: Understanding): Partial<Dials> {
  const { novelty, likeness, period, soundtrack, deepCuts, newToMe, surprise } = preferences;
  const dials = { obscurity: novelty && OBSCURITY[novelty], likeness, period, soundtrack, deepCuts, newToMe, surprise };
  return Object.fromEntries(Object.entries(dials).filter(([, value]) => value));
}
