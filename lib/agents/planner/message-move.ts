import type { Memory, Profile } from "@/lib/contracts/memory";
import type { Edit } from "@/lib/contracts/query";
import { swappedIn, type Understanding } from "@/lib/contracts/understanding";
import type { MemoryEvent } from "@/lib/memory/events";
import { latestAnswer, step } from "@/lib/memory/memory";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { isBlank } from "@/lib/query/kinds";
import { isLifting } from "@/lib/understanding/edits";
import { addsOfEntities } from "@/lib/understanding/entity-edits";
import { NOTHING_TO_GO_ON } from "@/lib/understanding/questions";
import { pointedAt } from "@/lib/understanding/references/meanings";
import { acknowledgeBans, liftBans } from "./bans";
import { acknowledgeOpinion } from "./feedback";
import { asksForTracks, deadEnd, isLasting, type Move, type Reply, reply, searchOf } from "./move";
import { editByHand, explain, MORE, NOTHING_TO_POINT_AT, SMALL_TALK, STARTERS, startOver } from "./replies";
import { swapOf } from "./swap";
import { undo } from "./undo";

/** Every edit is applied. The intent only says what to answer, as `words`, when no edit asks for tracks. */
export function moveOfMessage(
  understanding: Understanding,
  edits: Edit[],
  words: Reply | null,
  before: Memory,
  vocabulary: Vocabulary,
): Move {
  const { intent, references, flow } = understanding;
  const first = words?.events.filter(({ type }) => type !== "dead-end") ?? [];
  const memory = first.reduce(step, before);
  const applied = searchOf(edits, memory, vocabulary);
  const referred = references.findLast(({ trackIds }) => trackIds.length === 1)?.trackIds ?? [];
  const events = [...applied.events, ...referred.map((trackId): MemoryEvent => ({ type: "refer", trackId }))];
  const search = { ...applied, events: [...first, ...events] };
  const swapped = swappedIn(understanding);
  // A swap leaves the query as it was, so a ban or a drop beside it needs a whole new answer.
  if (swapped && !edits.some(isLasting)) return { ...swapOf(swapped, memory, vocabulary, edits), events };
  if (edits.some(asksForTracks)) return search;

  const banned = acknowledgeBans(edits, vocabulary);
  if (banned) {
    // A ban can leave nothing of the request standing: "jazz", then "no jazz".
    const isAlone = isBlank(search.query) && (intent === "feedback" || (!isBlank(memory.query) && flow !== "new"));
    const hasWords = words !== null && intent !== "feedback";
    if (!hasWords && !isAlone) return search;
    const text = hasWords ? `${banned} ${words.reply}` : banned;
    return {
      ...words,
      ...reply(text, { query: search.query, events: search.events }),
      choices: hasWords ? words.choices : STARTERS,
    };
  }
  if (words) return { ...words, events: [...words.events, ...events] };
  const [disliked, ...alsoDisliked] = pointedAt(references, memory, "dislike");
  if (disliked && alsoDisliked.length === 0) return { ...swapOf(disliked.id, memory, vocabulary), events };
  const dangles = isBlank(search.query) && references.some(({ trackIds }) => trackIds.length === 0);
  return dangles ? deadEnd(NOTHING_TO_POINT_AT) : search;
}

/** The answer to a message that wants no tracks. Null for one that does. */
export function wordsFor(
  understanding: Understanding,
  memory: Memory,
  profile: Profile,
  vocabulary: Vocabulary,
): Reply | null {
  const { intent, question, references } = understanding;
  switch (intent) {
    case "greeting":
    case "help":
      return reply(SMALL_TALK[intent], { choices: STARTERS });
    case "off-topic":
      return deadEnd(SMALL_TALK[intent], { choices: STARTERS });
    case "thanks":
      return reply(SMALL_TALK.thanks, { choices: memory.answers.length > 0 ? [MORE] : STARTERS });
    case "clarify":
      return deadEnd(question?.text ?? NOTHING_TO_POINT_AT, {
        choices: question?.text === NOTHING_TO_GO_ON ? STARTERS : (question?.choices ?? []),
      });
    case "explain": {
      const pointed = pointedAt(references, memory);
      return explain(pointed.length > 0 ? pointed : latestAnswer(memory));
    }
    case "undo":
      return undo(memory, vocabulary);
    case "start-over":
      return startOver();
    case "allow":
      return isLifting(understanding) ? liftBans(addsOfEntities(understanding), memory, profile, vocabulary) : null;
    case "feedback":
      return acknowledgeOpinion(understanding, memory);
    case "edit":
      return swappedIn(understanding) ? null : editByHand(references, memory);
    case "identify":
    case "recommend":
      return null;
  }
}
