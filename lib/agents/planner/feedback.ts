import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { describeWork } from "@/lib/music/prose";
import { pointedAt } from "@/lib/understanding/references/meanings";
import { type Reply, reply } from "./move";
import { MORE, STARTERS } from "./replies";

/** Answers an opinion that asks for nothing new. */
export function acknowledgeOpinion({ references, entities, by }: Understanding, memory: Memory): Reply {
  const [disliked, ...alsoDisliked] = pointedAt(references, memory, "dislike");
  if (disliked && alsoDisliked.length === 0) {
    return reply(`Noted: less like ${describeWork(disliked)}.`, {
      choices: [{ label: "Swap it", action: { type: "swap", trackId: disliked.id } }, MORE],
    });
  }
  // The local reader gives a bare opinion only when it is a shrug: "nah", "not my thing".
  const isShrug = by === "rules" && references.length + entities.length === 0 && memory.answers.length > 0;
  if (disliked || isShrug)
    return reply("Sorry about those. What was off: the pace, the mood or the style?", {
      choices: [{ ...MORE, label: "Try others" }],
    });
  const [liked, ...alsoLiked] = pointedAt(references, memory, "praise");
  if (liked && alsoLiked.length === 0) {
    return reply(`Glad you like ${describeWork(liked)}. I will remember.`, {
      choices: [{ label: "More like it", action: { type: "more-like", trackId: liked.id } }],
    });
  }
  return reply("Good to know. Where to next?", { choices: memory.answers.length > 0 ? [MORE] : STARTERS });
}
