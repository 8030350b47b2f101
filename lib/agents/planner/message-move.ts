import type { Dials, Memory, Profile, Topic } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { isName, type Wish, wishId } from "@/lib/contracts/wish";
import { adjust, moreObscure, OBSCURITY } from "@/lib/memory/adjustments";
import { latestAnswer } from "@/lib/memory/memory";
import { advance, type Change } from "@/lib/memory/topic";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { acknowledgeBans, liftBans } from "./bans";
import { acknowledgeOpinion, eventsOf } from "./feedback";
import { deadEnd, isBlank, type Move, reply } from "./move";
import { namedWishes } from "./named-wishes";
import { kindredWishes, pointedAt, pointedWishes, startingPoints } from "./pointing";
import { explain, MORE, NOTHING_TO_POINT_AT, SMALL_TALK, STARTERS, startOver } from "./replies";
import { swapOf } from "./swap";
import { undo } from "./undo";

/** What a typed message comes to. `linked` are the seeds behind its pasted links. */
export function moveOfMessage(
  understanding: Understanding,
  linked: Wish[],
  { memory, profile }: { memory: Memory; profile: Profile },
  vocabulary: Vocabulary,
): Move {
  const { intent, question, references } = understanding;
  switch (intent) {
    case "greeting":
    case "help":
      return reply(SMALL_TALK[intent], { choices: STARTERS });
    case "off-topic":
      return deadEnd(SMALL_TALK[intent], { choices: STARTERS });
    case "thanks":
      return reply(SMALL_TALK.thanks, {
        choices: memory.answers.length > 0 ? [MORE] : STARTERS,
        events: eventsOf(understanding, [], memory),
      });
    case "clarify":
      return deadEnd(question?.text ?? NOTHING_TO_POINT_AT, { choices: question?.choices ?? [] });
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
      return liftBans(namedWishes(understanding), memory.topic, profile, vocabulary);
    case "feedback":
    case "identify":
    case "recommend":
      return request(understanding, linked, memory, vocabulary);
  }
}

function request(understanding: Understanding, linked: Wish[], memory: Memory, vocabulary: Vocabulary): Move {
  const { intent, preferences, references, flow } = understanding;
  const stated = [...namedWishes(understanding), ...linked, ...pointedWishes(understanding, memory)];
  const hasOwnSubject = stated.some((wish) => isName(wish) && wish.role !== "avoid");
  const said = hasOwnSubject ? stated : [...kindredWishes(understanding, memory), ...stated];
  const { base, wishes } = preferences.correction ? corrected(said, memory) : { base: memory.topic, wishes: said };
  const change = changeOf(understanding, wishes, base, memory);
  const topic = withDepth(advance(base, change, vocabulary), base, change);
  const events = eventsOf(understanding, wishes, memory);

  const avoided = wishes.filter(({ role }) => role === "avoid");
  const asksForNothing = change.wishes.length === avoided.length && Object.keys(change.dials).length === 0;
  if (asksForNothing && avoided.length === 0) {
    if (intent === "feedback") return { ...acknowledgeOpinion(understanding, memory), events };
    const [disliked, ...alsoDisliked] = pointedAt(references, memory, "dislike");
    if (intent === "recommend" && disliked && alsoDisliked.length === 0) {
      return { ...swapOf(disliked.id, memory, vocabulary), events };
    }
  }
  // A ban can leave nothing of the request standing: "jazz", then "no jazz".
  const isBanAlone = isBlank(topic) && (intent === "feedback" || (!isBlank(base) && flow !== "new"));
  if (asksForNothing && avoided.length > 0 && isBanAlone) {
    return { ...acknowledgeBans(avoided, preferences.forever, vocabulary), topic, events };
  }
  if (isBlank(topic) && references.some(({ trackIds }) => trackIds.length === 0)) return deadEnd(NOTHING_TO_POINT_AT);
  return { kind: "search", topic, fresh: change.wishes, events };
}

/** "Slower" and "older" are measured from the tracks pointed at, or else from the latest answer. */
function changeOf(understanding: Understanding, wishes: Wish[], base: Topic, memory: Memory): Change {
  const { preferences, flow } = understanding;
  const pointed = pointedAt(startingPoints(understanding), memory);
  const from = { tracks: pointed.length > 0 || flow === "new" ? pointed : latestAnswer(memory), dials: base.dials };
  const stated: Change = {
    flow: pointed.length > 0 && flow === "new" ? "narrow" : flow,
    wishes,
    dials: dialsOf(understanding),
  };
  return preferences.adjustments.reduce((change, adjustment) => adjust(change, adjustment, from), stated);
}

/** A deep cut is one artist's. With nobody named, going deeper means less known artists. */
function withDepth(topic: Topic, before: Topic, { dials }: Change): Topic {
  if (!dials.deepCuts || topic.wishes.some((wish) => isName(wish) && wish.role === "want")) return topic;
  return { ...topic, dials: { ...topic.dials, obscurity: moreObscure(before.dials), deepCuts: false } };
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
