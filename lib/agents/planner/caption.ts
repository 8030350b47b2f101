import type { Action } from "@/lib/contracts/action";
import type { Memory } from "@/lib/contracts/memory";
import { chipsOf, labelOfWish } from "@/lib/memory/chips";
import { recentTracks } from "@/lib/memory/memory";
import { allOf, capitalise, describeWork } from "@/lib/music/prose";
import { render } from "@/lib/toolbox/prompts";
import type { Dependencies } from "../dependencies";

const ADJUSTMENTS = {
  energy: { more: "Livelier", less: "Calmer" },
  valence: { more: "Brighter", less: "Darker" },
  popularity: { more: "Better known", less: "More obscure" },
};

/** What stands in the conversation for a button that was pressed. It is shown, never read back. */
export function captionOf(
  action: Action,
  memory: Memory,
  { vocabulary, toolbox }: Pick<Dependencies, "vocabulary" | "toolbox">,
): string {
  const nameOf = (trackId: string): string => {
    const track = recentTracks(memory).find(({ id }) => id === trackId);
    return track ? describeWork(track) : "that track";
  };
  switch (action.type) {
    case "more":
      return "More like these";
    case "more-like":
      return `More like ${nameOf(action.trackId)}`;
    case "swap":
      return `Swap ${nameOf(action.trackId)}`;
    case "wish":
      return `${capitalise(allOf(action.wishes.map((wish) => labelOfWish(wish, vocabulary))))}${action.forever ? ", ever" : ""}`;
    case "adjust":
      return ADJUSTMENTS[action.axis][action.direction];
    case "dial":
      if (action.obscurity > 0.6) return "Turn the dial to obscure";
      return action.obscurity < 0.4 ? "Turn the dial to familiar" : "Set the dial halfway";
    case "remove-chip":
      return `Without “${chipsOf(memory.topic, vocabulary).find(({ id }) => id === action.chipId)?.label ?? "that"}”`;
    case "recipe": {
      const prompt = toolbox.prompts.get(action.prompt);
      return prompt ? render(prompt, action.values) : action.prompt;
    }
    case "fill":
      return "Fill up the playlist";
    case "new-for-me":
      return "Something new for me";
    case "allow":
      return "Lift the ban";
    case "undo":
      return "Undo";
    case "start-over":
      return "Start over";
  }
}
