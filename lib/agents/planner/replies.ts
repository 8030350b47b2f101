import type { Choice } from "@/lib/contracts/action";
import type { Memory, PickedTrack } from "@/lib/contracts/memory";
import { type Wish, wishId } from "@/lib/contracts/wish";
import { chipsOf } from "@/lib/memory/chips";
import type { MemoryEvent } from "@/lib/memory/events";
import { recentTracks, step } from "@/lib/memory/memory";
import { allOf, describeWork } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { type Reply, reply } from "./move";

const start = (label: string, wish: Omit<Wish, "role">): Choice => ({
  label,
  action: { type: "wish", flow: "new", wishes: [{ ...wish, role: "want" }] },
});

export const STARTERS: Choice[] = [
  start("Something to focus to", { type: "activity", value: "focus" }),
  start("Something uplifting", { type: "mood", value: "uplifting" }),
  { label: "Surprise me", action: { type: "recipe", prompt: "surprise", values: {} } },
];
export const MORE: Choice = { label: "More like these", action: { type: "more" } };

export const SMALL_TALK = {
  greeting:
    "Hello! Name an artist or a song that you love, a genre, a mood, or what you are doing, and we will argue our way to three tracks.",
  thanks: "My pleasure. Say the word when you want more.",
  help: "Describe what you want to hear: “like Portishead but warmer”, “sad 90s shoegaze”, “music for cooking, no vocals”. Then steer: “more like the second one, but jazzier”, “slower”, “never that artist again”, “give me ten”.",
  "off-topic":
    "That is outside my record collection. I can find you music, though: name an artist, a genre, a mood or an occasion.",
};

export const NOTHING_TO_POINT_AT =
  "Which song do you mean? Give me its artist and title, and I will take it from there.";
export const TOO_FAR_BACK = "That track is too far back for me to work from. Type its artist and title instead.";
export const NOTHING_TO_GO_ON =
  "I could not find an artist, song, genre, mood or occasion in that. Name one, even roughly, and I will take it from there.";

export function explain(tracks: PickedTrack[]): Reply {
  if (tracks.length === 0)
    return reply("I have not suggested anything yet. What would you like to hear?", { choices: STARTERS });
  const reasons = tracks.map(
    (track) => `${describeWork(track)}: ${track.reason || "The reason is private to whoever shared this."}`,
  );
  return reply(reasons.join("\n\n"), { choices: [MORE] });
}

export function startOver(): Reply {
  return reply("A clean slate. What would you like to hear?", { choices: STARTERS, events: [{ type: "reset" }] });
}

export function undo(memory: Memory, vocabulary: Vocabulary): Reply {
  const rated = memory.lastRatings.at(-1);
  const track = recentTracks(memory).find(({ id }) => id === rated?.trackId);
  if (rated && track) {
    const events: MemoryEvent[] = [{ type: "rate", track, rating: "none", was: rated.rating }];
    return reply(`Undone. I have forgotten what you said of ${describeWork(track)}.`, { choices: [MORE], events });
  }
  if (memory.earlierTopics.length === 0) return reply("There is nothing to undo yet.", { choices: STARTERS });

  const { topic } = step(memory, { type: "undo" });
  const kept = new Set(topic.avoids.map(wishId));
  const lifted = memory.topic.avoids.map(wishId).filter((id) => !kept.has(id));
  const events: MemoryEvent[] = [{ type: "undo" }, ...lifted.map((id): MemoryEvent => ({ type: "allow", wishId: id }))];
  const labels = chipsOf(topic, vocabulary).map(({ label }) => label);
  return labels.length > 0
    ? reply(`Undone. We are back to: ${allOf(labels)}.`, { choices: [{ ...MORE, label: "Go on from there" }], events })
    : reply("Undone. What would you like to hear?", { choices: STARTERS, events });
}
