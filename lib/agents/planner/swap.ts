import type { Memory } from "@/lib/contracts/memory";
import { latestAnswer } from "@/lib/memory/memory";
import { advance } from "@/lib/memory/topic";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { deadEnd, isBlank, likeTrack, type Move } from "./move";
import { TOO_FAR_BACK } from "./replies";

/** Looks for one track to replace another: by the request in force, or for an older answer by that answer's tracks. */
export function swapOf(trackId: string, memory: Memory, vocabulary: Vocabulary): Move {
  const answer = memory.answers.findLast((tracks) => tracks.some(({ id }) => id === trackId));
  if (!answer) return deadEnd(TOO_FAR_BACK);
  const isLatest = answer === latestAnswer(memory) && !isBlank(memory.topic);
  const wishes = isLatest ? [] : answer.map(likeTrack);
  const topic = advance(memory.topic, { flow: isLatest ? "narrow" : "new", wishes, dials: {} }, vocabulary);
  return { kind: "search", topic, fresh: [], events: [], aside: true, swap: { answer, trackId } };
}
