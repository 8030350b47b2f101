import { z } from "zod";
import { weave } from "@/lib/music/running-order";
import { type Track, trackSchema } from "@/lib/music/track";
import { type Action, actionSchema } from "./action";
import type { Rating } from "./query";
import { trackIdSchema } from "./query";
import type { Turn } from "./turn";
import { swappedIn } from "./understanding";

/** What the owner did to a session's playlist by hand, as track ids. */
export const arrangementSchema = z.object({
  /** The playlist as of the latest move. Empty until there has been one. */
  order: z.array(z.string()).default([]),
  /** The latest last. */
  removed: z.array(z.string()).default([]),
});
export type Arrangement = z.infer<typeof arrangementSchema>;

export const UNARRANGED: Arrangement = { order: [], removed: [] };

export const playlistEditSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("remove"), trackId: trackIdSchema }),
  z.object({ type: z.literal("restore"), trackId: trackIdSchema }),
  /** `to` counts from 0. */
  z.object({ type: z.literal("move"), trackId: trackIdSchema, to: z.int().min(0) }),
]);
export type PlaylistEdit = z.infer<typeof playlistEditSchema>;

export const playlistFormatSchema = z.enum(["csv", "m3u", "jspf", "listenbrainz", "txt"]);
export type PlaylistFormat = z.infer<typeof playlistFormatSchema>;

export const exportQuerySchema = z.object({ format: playlistFormatSchema.default("csv") });

/** Enough of a track to place it in a playlist and to show it there. */
const listedTrackSchema = trackSchema.pick({
  id: true,
  title: true,
  artist: true,
  year: true,
  energy: true,
  sources: true,
});
export type ListedTrack = z.infer<typeof listedTrackSchema>;

/** What stands in for a turn that a page of its session leaves out, so that the playlist stays whole. */
export const outlineSchema = z.object({
  id: z.string(),
  action: actionSchema.nullable(),
  tracks: z.array(listedTrackSchema),
});
export type Outline = z.infer<typeof outlineSchema>;

/** A turn, or its outline. */
type Answer<Item> = Pick<Turn, "action"> & Partial<Pick<Turn, "query" | "understanding">> & { tracks: Item[] };
type Answers<Item> = { earlier?: Answer<Item>[]; turns: Answer<Item>[]; later?: Answer<Item>[] };

/** A playlist is never stored. The page and the server both work it out from these. */
export type PlaylistBasis<Item = Track> = Answers<Item> & {
  ratings: Record<string, Rating>;
  arrangement: Arrangement;
  banned: string[];
};

export function outlineOf(turn: Turn): Outline {
  return outlineSchema.parse({ id: turn.id, action: playlistAction(turn), tracks: turn.tracks });
}

export function allAnswers<Item>({ earlier = [], turns, later = [] }: Answers<Item>): Answer<Item>[] {
  return [...earlier, ...turns, ...later];
}

export function playlistOf<Item extends ListedTrack>(basis: PlaylistBasis<Item>): Item[] {
  const { ratings, arrangement, banned } = basis;
  return runningOrder(allAnswers(basis), arrangement.order).filter(
    ({ id }) => ratings[id] !== "dislike" && !arrangement.removed.includes(id) && !banned.includes(id),
  );
}

/** The latest removal that, if undone, would bring a track back. */
export function lastRemoved(basis: PlaylistBasis<ListedTrack>): ListedTrack | undefined {
  const whole = playlistOf({ ...basis, arrangement: UNARRANGED });
  return basis.arrangement.removed.flatMap((removed) => whole.find(({ id }) => id === removed) ?? []).at(-1);
}

/** The track that a turn replaced: by the button, or by words that swap or dislike it and leave the query as it was. */
function swappedOut({ action, query, tracks, understanding }: Answer<unknown>): string | undefined {
  if (action) return action.type === "swap" ? action.trackId : undefined;
  if (query !== null || tracks.length === 0 || !understanding) return undefined;
  return swappedIn(understanding) ?? understanding.references.find(({ stance }) => stance === "dislike")?.trackIds[0];
}

/** What the turn did to the playlist. It names only a track that was shown. */
export function playlistAction(turn: Turn): Action | null {
  const trackId = swappedOut(turn);
  if (trackId) return { type: "swap", trackId };
  return turn.action?.type === "fill" ? turn.action : null;
}

export function rearrange(basis: PlaylistBasis<ListedTrack>, edit: PlaylistEdit): Arrangement {
  const { order, removed } = basis.arrangement;
  const isOther = (id: string): boolean => id !== edit.trackId;
  switch (edit.type) {
    case "remove":
      return { order, removed: [...removed.filter(isOther), edit.trackId] };
    case "restore":
      return { order, removed: removed.filter(isOther) };
    case "move": {
      const ids = playlistOf(basis).map(({ id }) => id);
      return { order: ids.filter(isOther).toSpliced(edit.to, 0, edit.trackId), removed };
    }
  }
}

/** Dislikes and removals keep their places here, so that taking one out never shuffles the rest. */
function runningOrder<Item extends ListedTrack>(turns: Answer<Item>[], byHand: string[]): Item[] {
  const shown = new Map(turns.flatMap(({ tracks }) => tracks).map((track) => [track.id, track]));
  const seen = new Set(byHand);
  let order: Item[] = byHand.flatMap((id) => shown.get(id) ?? []);
  for (const turn of turns.filter(({ tracks }) => tracks.length > 0)) {
    const { action, tracks } = turn;
    const outgoing = swappedOut(turn);
    const newcomers = tracks.filter(({ id }) => !seen.has(id));
    for (const { id } of newcomers) seen.add(id);
    if (outgoing) order = swapIn(order, outgoing, newcomers);
    else if (action?.type !== "fill") order = [...order, ...newcomers];
    else order = byHand.length > 0 ? weave(order, newcomers) : weave([], [...order, ...newcomers]);
  }
  return order;
}

function swapIn<Item extends ListedTrack>(order: Item[], outgoing: string, newcomers: Item[]): Item[] {
  const place = order.findIndex(({ id }) => id === outgoing);
  return order.toSpliced(place === -1 ? order.length : place, 1, ...newcomers);
}
