import type { TurnRequest } from "@/lib/contracts/api";
import type { Memory } from "@/lib/contracts/memory";
import { type Edit, onlyLoosens } from "@/lib/contracts/query";
import { recentTracks } from "@/lib/memory/memory";
import { allOf, capitalise, describeWork } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { draftOf, faultOf } from "@/lib/query/apply";
import { chipsOf } from "@/lib/query/chips";
import { labelOf } from "@/lib/query/criterion";
import { findField } from "@/lib/query/fields";
import { addOfWish, shiftOf } from "@/lib/query/wishes";
import { render } from "@/lib/toolbox/prompts";
import type { Dependencies } from "../dependencies";
import { WIDEN } from "./replies";

/** What stands in the conversation for a button that was pressed. It is shown, never read back. */
export function captionFor(
  { text, action }: TurnRequest,
  memory: Memory,
  { vocabulary, toolbox }: Dependencies,
): string {
  if (text !== undefined || !action) return text ?? "";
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
    case "edit":
      return captionOf(action.edits, memory, vocabulary);
    case "wish":
      return `${captionOf(action.wishes.map(addOfWish), memory, vocabulary)}${action.forever ? ", ever" : ""}`;
    case "adjust":
      return captionOf([shiftOf(action.axis, action.direction, [])], memory, vocabulary);
    case "dial":
      if (action.obscurity > 0.6) return "Turn the dial to obscure";
      return action.obscurity < 0.4 ? "Turn the dial to familiar" : "Set the dial halfway";
    case "remove-chip":
      return captionOf([{ type: "drop", id: action.chipId }], memory, vocabulary);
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

function captionOf(edits: Edit[], memory: Memory, vocabulary: Vocabulary): string {
  if (edits.length > 1 && onlyLoosens(edits)) return WIDEN;
  const chips = chipsOf(memory.query, vocabulary);
  const phrases = edits.flatMap((edit) => {
    if (edit.type === "add") return faultOf(edit) ? [] : labelOf(draftOf(edit, []), vocabulary);
    if (edit.type === "drop") return `without “${chips.find(({ id }) => id === edit.id)?.label ?? "that"}”`;
    if (edit.type !== "shift") return [];
    const chip = chips.find(({ id }) => id === edit.target);
    const shift = chip?.shifts.find(({ direction }) => direction === edit.direction);
    if (chip && shift) return `“${chip.label}”: ${shift.label.toLowerCase()}`;
    return findField(edit.target)?.scale?.[edit.direction === "less" ? "less" : "more"].toLowerCase() ?? [];
  });
  return capitalise(allOf(phrases)) || "Change the request";
}
