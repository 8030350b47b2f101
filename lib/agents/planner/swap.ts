import type { Memory } from "@/lib/contracts/memory";
import type { Edit } from "@/lib/contracts/query";
import { latestAnswer } from "@/lib/memory/memory";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { add } from "@/lib/query/criterion";
import { isBan, isBlank } from "@/lib/query/kinds";
import { editsOfFlow, likeTrack, MOST_SEEDS } from "@/lib/query/wishes";
import { createGate } from "@/lib/ranking/gate";
import { deadEnd, type Move, searchOf } from "./move";
import { TOO_FAR_BACK } from "./replies";

/** Looks for one track to replace another: by the request in force if the answer is to that, or else by its tracks. */
export function swapOf(trackId: string, memory: Memory, vocabulary: Vocabulary, asked: Edit[] = []): Move {
  const answer = memory.answers.findLast((tracks) => tracks.some(({ id }) => id === trackId));
  if (!answer) return deadEnd(TOO_FAR_BACK);
  const wishes = memory.query.criteria.filter((criterion) => !isBan(criterion));
  const isInForce =
    answer === latestAnswer(memory) &&
    !isBlank(memory.query) &&
    !answer.some(createGate(wishes, { vocabulary, anchors: [] }));
  // The kin of what was new to the listener would be their own favourites.
  const seeds = answer.some(({ personal }) => personal)
    ? [add("newToMe", "is", true)]
    : answer.slice(0, MOST_SEEDS).map(likeTrack);
  const edits = isInForce ? [] : [...editsOfFlow("new"), ...seeds];
  return { ...searchOf([...edits, ...asked], memory, vocabulary), aside: true, swap: { answer, trackId } };
}
