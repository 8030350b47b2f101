import { memorySchema, type Profile, profileSchema } from "@/lib/contracts/memory";
import type { TasteEdit } from "@/lib/contracts/taste";
import { wishId } from "@/lib/contracts/wish";
import { learn } from "@/lib/memory/profile";
import { trackSchema } from "@/lib/music/track";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";
import { remember } from "./remembering";

export async function readProfile(database: Database, listenerId: string): Promise<Profile> {
  const row = await database.listener.findUnique({ where: { id: listenerId }, select: { profile: true } });
  return fromJson(profileSchema, row?.profile ?? "{}");
}

/** A change made outside any conversation. */
export async function editProfile(database: Database, listenerId: string, edit: TasteEdit): Promise<void> {
  // The block goes last, so that after a failure it is still there to be lifted again.
  if (edit.type === "allow") await liftAvoids(database, listenerId, edit);
  const where = { id: listenerId };
  await database.$transaction(async (queries) => {
    // Reading by writing holds the row, as in `applyEvents`.
    const row = await queries.listener.update({ where, data: { updatedAt: new Date() }, select: { profile: true } });
    const profile = learn(fromJson(profileSchema, row.profile), edit);
    await queries.listener.updateMany({ where, data: { profile: JSON.stringify(profile) } });
    if (edit.type !== "allow") await discountRatings(queries, listenerId, edit);
  });
}

async function liftAvoids(
  database: Database,
  listenerId: string,
  allow: Extract<TasteEdit, { type: "allow" }>,
): Promise<void> {
  const sessions = await database.session.findMany({ where: { listenerId }, select: { id: true, memory: true } });
  for (const { id, memory } of sessions) {
    const { avoids } = fromJson(memorySchema, memory).topic;
    if (avoids.some((avoid) => wishId(avoid) === allow.wishId)) await remember(database, { id, listenerId }, [allow]);
  }
}

/** The ratings behind what was forgotten stay, but withdrawing such a like must not count as a dislike. */
async function discountRatings(
  queries: Queries,
  listenerId: string,
  edit: Exclude<TasteEdit, { type: "allow" }>,
): Promise<void> {
  const theirs = { session: { listenerId } };
  if (edit.type === "reset-taste") {
    await queries.feedback.updateMany({ where: theirs, data: { counted: false } });
    return;
  }
  const rows = await queries.feedback.findMany({ where: theirs, select: { track: true } });
  const behind = rows
    .map((row) => fromJson(trackSchema, row.track))
    .filter(({ artist, genres }) => (edit.kind === "artists" ? artist === edit.name : genres.includes(edit.name)));
  for (const { id } of behind) {
    await queries.feedback.updateMany({ where: { ...theirs, trackId: id }, data: { counted: false } });
  }
}
