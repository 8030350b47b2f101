import { memorySchema, type Profile, profileSchema } from "@/lib/contracts/memory";
import type { TasteEdit } from "@/lib/contracts/taste";
import { trackSchema } from "@/lib/music/track";
import { wishIdOf } from "@/lib/query/criterion";
import { isBan } from "@/lib/query/kinds";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";
import { changeProfile, remember } from "./remembering";

export async function readProfile(database: Database, listenerId: string): Promise<Profile> {
  const row = await database.listener.findUnique({ where: { id: listenerId }, select: { profile: true } });
  return fromJson(profileSchema, row?.profile ?? "{}");
}

/** A change made outside any conversation. */
export async function editProfile(database: Database, listenerId: string, edit: TasteEdit): Promise<void> {
  // The block goes last, so that after a failure it is still there to be lifted again.
  if (edit.type === "allow") await liftBans(database, listenerId, edit);
  await database.$transaction((queries) =>
    changeProfile(queries, listenerId, async () => {
      if (edit.type !== "allow") await discountRatings(queries, listenerId, edit);
      return [edit];
    }),
  );
}

async function liftBans(
  database: Database,
  listenerId: string,
  allow: Extract<TasteEdit, { type: "allow" }>,
): Promise<void> {
  const sessions = await database.session.findMany({ where: { listenerId }, select: { id: true, memory: true } });
  for (const { id, memory } of sessions) {
    const bans = fromJson(memorySchema, memory).query.criteria.filter(isBan);
    if (bans.some((ban) => wishIdOf(ban) === allow.wishId)) await remember(database, id, [allow]);
  }
}

/** The ratings behind what was forgotten stay, but withdrawing such a like must not count as a dislike. */
async function discountRatings(
  queries: Queries,
  listenerId: string,
  edit: Exclude<TasteEdit, { type: "allow" }>,
): Promise<void> {
  const theirs = { listenerId };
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
