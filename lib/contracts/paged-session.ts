import { z } from "zod";
import { type Session, sessionSchema } from "./api";
import { type Outline, outlineOf, outlineSchema } from "./playlist";
import type { Turn } from "./turn";

/** How many turns the chat opens with, and adds at a time. */
export const TURNS_AT_ONCE = 20;

export const turnRangeSchema = z
  .object({
    limit: z.coerce
      .number()
      .int()
      .min(1)
      .max(200)
      .optional()
      .describe("How many turns to give in full. Without it, all"),
    offset: z.coerce
      .number()
      .int()
      .min(0)
      .optional()
      .describe("How many turns come before those. Without it, the latest"),
  })
  .refine(({ limit, offset }) => limit !== undefined || offset === undefined, "Send a `limit` with `offset`.");
export type TurnRange = { limit: number; offset?: number };

/** A session with one run of its turns in full, and outlines of those on either side. */
export const pagedSessionSchema = sessionSchema.extend({
  earlier: z.array(outlineSchema),
  later: z.array(outlineSchema),
});
export type PagedSession = z.infer<typeof pagedSessionSchema>;

/** The owner goes on from the end, and a visitor reads from the start. */
export function openingRange({ owned }: Pick<Session, "owned">): TurnRange {
  return owned ? { limit: TURNS_AT_ONCE } : { limit: TURNS_AT_ONCE, offset: 0 };
}

export function pageOf(session: Session, { limit, offset }: TurnRange): PagedSession {
  const { turns } = session;
  const start = offset ?? Math.max(0, turns.length - limit);
  return {
    ...session,
    earlier: turns.slice(0, start).map(outlineOf),
    turns: turns.slice(start, start + limit),
    later: turns.slice(start + limit).map(outlineOf),
  };
}

/** Puts these turns in place of their outlines, as far as they adjoin the page. One that is running may be out of date. */
export function widened(page: PagedSession, known: readonly Turn[]): PagedSession {
  const finished = new Map(known.filter(({ status }) => status !== "running").map((turn) => [turn.id, turn]));
  const adjoining = (outlines: Outline[]): Turn[] => {
    const gap = outlines.findIndex(({ id }) => !finished.has(id));
    return outlines.slice(0, gap === -1 ? undefined : gap).flatMap(({ id }) => finished.get(id) ?? []);
  };
  const [before, after] = [adjoining(page.earlier.toReversed()).toReversed(), adjoining(page.later)];
  return {
    ...page,
    earlier: page.earlier.slice(0, page.earlier.length - before.length),
    turns: [...before, ...page.turns, ...after],
    later: page.later.slice(after.length),
  };
}
