import type { TurnResult } from "@/lib/agents/dependencies";
import type { Criterion } from "@/lib/contracts/query";
import type { Track } from "@/lib/music/track";
import { Conversation, depsFor } from "./conversation";
import { alternatives, breaks, isLimit, names, type Wish } from "./oracle";
import { patchyCatalog } from "./patchy-catalog";
import type { Said, Step } from "./random-listener";

const deps = depsFor(patchyCatalog);
const COUNTS = ["No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"];

const show = ({ field, op, value }: Wish): string => `${field} ${op} ${JSON.stringify(value)}`;
const isNameBan = ({ field, op }: Wish): boolean => op === "not" && (field === "artist" || field === "track");

/** Holds the conversation up to its first broken promise. */
export async function hold(steps: Step[]): Promise<{ faults: string[]; transcript: string[]; results: TurnResult[] }> {
  const conversation = new Conversation(deps);
  const transcript: string[] = [];
  const faults: string[] = [];
  // Kept here, so that a ban that the product forgets is still known.
  let bans: Wish[] = [];
  for (const step of steps) {
    const move = step(conversation);
    if (!move) continue;
    if ("rate" in move) {
      const { rate: track, rating } = move;
      conversation.apply({ type: "rate", track, rating, was: conversation.ratings[track.id] ?? "none" });
      transcript.push(`> ${rating} ${track.id}`);
      continue;
    }
    const before = conversation.results.flatMap(({ turn }) => turn.tracks);
    const { reply, notes, tracks } = await conversation.send(move.request);
    transcript.push(`> ${JSON.stringify(move.request)}`, [reply, ...notes, ...tracks.map(({ id }) => id)].join(" | "));

    const inForce = [...conversation.memory.query.criteria, ...conversation.profile.blocks];
    const standing = inForce.filter(({ op, strength }) => op === "not" && strength === "must");
    bans = [...new Set([...(move.mayLiftBans ? [] : bans), ...[...move.said, ...standing].filter(isNameBan)])];

    faults.push(
      ...conversation.errors.map((error) => `error: ${error}`),
      ...conversation.results.slice(-1).flatMap((result) => faultsOf(result, move.said, before)),
      ...broken("banned in the answer", tracks, [...bans, ...standing]),
      ...broken("banned on the playlist", conversation.playlist, bans),
    );
    if (faults.length > 0) break;
  }
  return { faults, transcript, results: conversation.results };
}

function faultsOf({ turn, trace: { brief } }: TurnResult, justSaid: Said[], before: Track[]): string[] {
  const { tracks, notes, reply, query, action } = turn;
  if (tracks.length === 0) {
    // A question puts the answer off, and drops nothing.
    if (reply.endsWith("?") && turn.chips.length > 0) return [];
    const silent = justSaid.filter((wish) => wish.op === "is" && !names([reply, ...notes].join(" "), wish));
    return silent.map((wish) => `no tracks and no word: ${show(wish)}`);
  }
  if (!brief) return ["tracks without a brief"];
  // What a swap keeps was owned up to when it was first shown.
  const fresh = action?.type === "swap" ? tracks.filter(({ id }) => !before.some((own) => own.id === id)) : tracks;
  const isUnnamed = (wish: Wish): boolean => !names(notes.join(" "), wish);
  const isSaid = ({ origin }: Criterion): boolean => origin === "said";
  // A wish that the listener has loosened to a lean is owed no note.
  const isSilent = (own: Criterion): boolean => isSaid(own) && own.strength !== "lean" && isUnnamed(own);
  // An artist's instruments are never all listed, so even a must for one is only owed a note.
  const isMust = ({ strength, field, op }: Criterion): boolean =>
    strength === "must" && !(field === "instrument" && op === "is");
  const claimed = COUNTS.indexOf(/^(\w+) (?:\S+ ){0,4}tracks?\b/.exec(reply)?.[1] ?? "");
  return [
    ...broken("a must is broken", tracks, brief.criteria, isMust),
    ...broken("a limit just said is broken", tracks, justSaid, isLimit),
    ...broken("just said and dropped in silence", fresh, justSaid, isUnnamed),
    ...broken("dropped in silence", fresh, brief.criteria, isSilent),
    ...broken("on a chip and dropped in silence", fresh, query?.criteria ?? [], isSilent),
    ...broken("the reply claims", fresh, brief.criteria, (own) => isSaid(own) && names(reply, own)),
    ...(claimed > 0 && claimed !== tracks.length ? [`the reply counts wrongly: ${tracks.length}`] : []),
  ];
}

/** A track is at fault when, in every alternative, it breaks a wish that counts. */
function broken<W extends Said>(kind: string, tracks: Track[], wishes: W[], counts = (_wish: W) => true): string[] {
  return tracks.flatMap((track) => {
    const missed = alternatives(wishes).map((all) => all.filter((wish) => counts(wish) && breaks(track, wish)));
    return missed.some((own) => own.length === 0) ? [] : `${kind}: ${missed.flat().map(show).join(", ")} (${track.id})`;
  });
}
