import type { Choice } from "@/lib/contracts/action";
import type { Memory, PickedTrack } from "@/lib/contracts/memory";
import { DEFAULT_COUNT } from "@/lib/contracts/query";
import type { Reference } from "@/lib/contracts/understanding";
import type { Wish } from "@/lib/contracts/wish";
import { latestAnswer } from "@/lib/memory/memory";
import { describeWork } from "@/lib/music/prose";
import { pointedAt } from "@/lib/understanding/references/meanings";
import { deadEnd, type Reply, reply } from "./move";

const start = (label: string, wish: Omit<Wish, "role">): Choice => ({
  label,
  action: { type: "wish", flow: "new", wishes: [{ ...wish, role: "want" }] },
});

export const SURPRISE: Choice = { label: "Surprise me", action: { type: "recipe", prompt: "surprise", values: {} } };
export const STARTERS: Choice[] = [
  start("Something to focus to", { type: "activity", value: "focus" }),
  start("Something uplifting", { type: "mood", value: "uplifting" }),
  SURPRISE,
];
export const MORE: Choice = { label: "More like these", action: { type: "more" } };

export const WIDEN = "Widen the search";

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
export const NAME_ANOTHER = "Name a similar artist, or describe the sound, and I will go from there.";

export function explain(tracks: PickedTrack[]): Reply {
  if (tracks.length === 0)
    return reply("I have not suggested anything yet. What would you like to hear?", { choices: STARTERS });
  const reasons = tracks.map(
    (track) => `${describeWork(track)}. ${track.reason || "The reason is private to whoever shared this."}`,
  );
  return reply(reasons.join("\n\n"), { choices: [MORE] });
}

/** Offers a button for each track that was to change. "Keep the first" means the others. */
export function editByHand(references: Reference[], memory: Memory): Reply {
  const [named, kept] = [pointedAt(references, memory, "swap", "remove"), pointedAt(references, memory, "keep")];
  const leaving =
    named.length > 0 || kept.length === 0 ? named : latestAnswer(memory).filter((own) => !kept.includes(own));
  const choices = leaving
    .slice(0, DEFAULT_COUNT)
    .map(({ id, title }): Choice => ({ label: `Swap “${title}”`, action: { type: "swap", trackId: id } }));
  return deadEnd("In words I can swap one track at a time. To remove, move or rename, use the playlist panel.", {
    choices,
  });
}

export function startOver(): Reply {
  return reply("A clean slate. What would you like to hear?", { choices: STARTERS, events: [{ type: "reset" }] });
}
