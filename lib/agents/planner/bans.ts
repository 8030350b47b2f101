import type { Profile } from "@/lib/contracts/memory";
import { type Wish, wishId } from "@/lib/contracts/wish";
import { labelOfWish } from "@/lib/memory/chips";
import { nameKey } from "@/lib/music/names";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { type Reply, reply, type Search } from "./move";
import { STARTERS } from "./replies";

/** Says so when a ban covers everything that was just asked for, since a search could only bring filler. */
export function refuseBanned(
  { topic, fresh, events }: Search,
  { blocks }: Profile,
  vocabulary: Vocabulary,
): Reply | null {
  const subjects = fresh.filter(
    ({ type, role }) => role === "want" && ["artist", "track", "album", "genre"].includes(type),
  );
  const bans = subjects.map((wish) => [...topic.avoids, ...blocks].find((ban) => covers(ban, wish, vocabulary)));
  const [ban] = bans;
  if (!ban || bans.includes(undefined)) return null;
  return reply(`You asked for ${labelOfWish(ban, vocabulary)} before, and that rules this out. Shall I lift it?`, {
    choices: [{ label: "Lift the ban", action: { type: "allow", wishId: wishId(ban) } }, ...STARTERS.slice(-1)],
    topic,
    events,
    personal: true,
  });
}

function covers(ban: Wish, wish: Wish, vocabulary: Vocabulary): boolean {
  if (ban.type === "genre") return wish.type === "genre" && vocabulary.isKindOf(wish.value, ban.value);
  if (ban.type === "artist" && wish.artist) return nameKey(wish.artist) === nameKey(ban.value);
  return wishId(ban) === wishId(wish);
}
