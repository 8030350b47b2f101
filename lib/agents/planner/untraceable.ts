import type { Topic } from "@/lib/contracts/memory";
import type { Wish } from "@/lib/contracts/wish";
import { nameOfWish } from "@/lib/memory/chips";
import { anyOf } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { CHECKABLE_QUALITIES } from "../evidence/requirements";
import { isBlank } from "./move";

/** A request for nothing but "covers" or "a deep voice", which no fact shows and no genre implies, would get filler. */
export function isUntraceable(topic: Topic, vocabulary: Vocabulary): boolean {
  const leadsNowhere = ({ type, value }: Wish): boolean => {
    const term = type === "quality" ? vocabulary.find(type, value) : undefined;
    return term !== undefined && term.genres.length + term.moods.length === 0 && !CHECKABLE_QUALITIES.includes(value);
  };
  return topic.wishes.length > 0 && topic.wishes.every(leadsNowhere) && isBlank({ ...topic, wishes: [] });
}

export function cannotTrace({ wishes }: Topic, vocabulary: Vocabulary): string {
  const qualities = anyOf(wishes.map((wish) => `“${nameOfWish(wish, vocabulary)}”`));
  return `My sources cannot be searched for ${qualities}. Name an artist, a genre or a mood as well, and I will start there.`;
}
