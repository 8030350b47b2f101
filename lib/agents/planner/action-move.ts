import type { Action } from "@/lib/contracts/action";
import type { Memory } from "@/lib/contracts/memory";
import type { Edit } from "@/lib/contracts/query";
import { latestAnswer, recentTracks } from "@/lib/memory/memory";
import type { Track } from "@/lib/music/track";
import { faultOf } from "@/lib/query/apply";
import { add, chipIdOf } from "@/lib/query/criterion";
import { isBan, isBlank, wanted } from "@/lib/query/kinds";
import { addOfWish, editsOfFlow, likeTrack, MOST_SEEDS, shiftOf } from "@/lib/query/wishes";
import type { Dependencies, TurnInput } from "../dependencies";
import { acknowledgeBans } from "./bans";
import { deadEnd, type Move, reply, searchOf } from "./move";
import { editsOfRecipe } from "./recipe";
import { STARTERS, startOver, TOO_FAR_BACK } from "./replies";
import { swapOf } from "./swap";
import { undo } from "./undo";

const NO_SUCH_TRACK = "That track is not among the recent ones of this conversation.";
/** These describe the last answer, and not the playlist that is being filled. */
const PASSING = ["energy", "valence", "likeness", "surprise", "unchecked"];

/** What a button, chip or recipe comes to. Nothing here is parsed as English. */
export async function moveOfAction(
  action: Action,
  { memory, loadPlaylist }: TurnInput,
  deps: Dependencies,
): Promise<Move> {
  const { vocabulary } = deps;
  if (action.type === "undo") return undo(memory, vocabulary);
  if (action.type === "start-over") return startOver();
  if (action.type === "swap") return swapOf(action.trackId, memory, vocabulary);
  if (action.type === "fill")
    return { ...searchOf(editsOfFill(await loadPlaylist(), memory), memory, vocabulary), aside: true };

  const edits = await editsOfAction(action, memory, deps);
  if (typeof edits === "string") return deadEnd(edits);
  const fault = edits.map(faultOf).find(Boolean);
  if (fault) return deadEnd(fault);
  const search = searchOf(edits, memory, vocabulary);
  if (!isBlank(search.query) || edits.length === 0) return search;
  const text = acknowledgeBans(edits, vocabulary) ?? "That leaves nothing to go on. What would you like to hear?";
  return reply(text, { query: search.query, events: search.events, choices: STARTERS });
}

/** The edits, or a message that says why there are none. */
async function editsOfAction(
  action: Exclude<Action, { type: "undo" | "start-over" | "swap" | "fill" }>,
  memory: Memory,
  deps: Dependencies,
): Promise<Edit[] | string> {
  switch (action.type) {
    case "edit":
      return action.edits.map((edit) => danglingOf(edit, memory)).find(Boolean) || action.edits;
    case "more":
      return [];
    case "more-like": {
      const track = recentTracks(memory).find(({ id }) => id === action.trackId);
      return track ? [likeTrack(track)] : TOO_FAR_BACK;
    }
    case "wish":
      return [
        ...editsOfFlow(action.flow),
        ...action.wishes.map((wish) => ({ ...addOfWish(wish), forever: action.forever })),
      ];
    case "adjust":
      return [shiftOf(action.axis, action.direction, latestAnswer(memory))];
    case "dial":
      return [add("obscurity", "is", action.obscurity)];
    case "remove-chip":
      return [{ type: "drop", id: action.chipId }];
    case "allow":
      return [{ type: "drop", id: `avoid:${action.wishId}` }];
    case "recipe":
      return editsOfRecipe(action, memory, deps);
    case "new-for-me":
      return [...editsOfFlow("new"), add("newToMe", "is", true)];
  }
}

/** The occasion as it stands, seeded with tracks from all through the playlist. Its genres are then only leant towards. */
function editsOfFill(playlist: Track[], { query }: Memory): Edit[] {
  const stride = Math.max(1, playlist.length / MOST_SEEDS);
  const seeds = Array.from(
    { length: MOST_SEEDS },
    (_, index) => playlist.at(-1 - Math.floor(index * stride)) ?? [],
  ).flat();
  const passing = query.criteria.filter((own) => !isBan(own) && PASSING.includes(own.field));
  return [
    ...passing.map((own): Edit => ({ type: "drop", id: chipIdOf(own) })),
    ...seeds.map(likeTrack),
    ...wanted({ criteria: query.criteria.filter(({ group }) => group === undefined) }, "genre", "is").map((genre) =>
      add("genre", "is", genre, { strength: "lean" }),
    ),
  ];
}

/** Why an edit points at nothing, if it does. A ban may be a block, which no query lists. */
function danglingOf(edit: Edit, memory: Memory): string | false {
  const trackId = "trackId" in edit && edit.trackId;
  if (trackId && !recentTracks(memory).some(({ id }) => id === trackId)) return NO_SUCH_TRACK;
  const id = edit.type === "drop" ? edit.id : edit.type === "shift" ? edit.target : "";
  const isChip = id.includes(":") && !id.startsWith("avoid:");
  return isChip && !memory.query.criteria.some((own) => chipIdOf(own) === id) && "That is no longer in the request.";
}
