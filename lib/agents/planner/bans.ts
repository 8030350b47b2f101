import type { Choice } from "@/lib/contracts/action";
import type { Profile, Topic } from "@/lib/contracts/memory";
import { isName, type Wish, wishId } from "@/lib/contracts/wish";
import { labelOfWish, nameOfWish } from "@/lib/memory/chips";
import { nameKey } from "@/lib/music/names";
import { allOf, anyOf } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { deadEnd, type Reply, reply, type Search } from "./move";
import { STARTERS, SURPRISE } from "./replies";

/** A wish for instrumentals is this ban under another name. */
const NO_VOCALS: Wish = { type: "voice", value: "vocal", role: "avoid" };

export function acknowledgeBans(avoided: Wish[], forever: boolean, vocabulary: Vocabulary): Reply {
  const bans = allOf(avoided.map((wish) => labelOfWish(wish, vocabulary)));
  const span = forever ? "from now on. You can lift that whenever you like" : "for the rest of this conversation";
  return reply(`Understood: ${bans} ${span}.`, { choices: STARTERS });
}

/** Says so when a ban covers everything that was just asked for, since a search could only bring filler. */
export function refuseBanned(
  { topic, fresh, events }: Search,
  { blocks }: Profile,
  vocabulary: Vocabulary,
): Reply | null {
  const subjects = fresh.filter((wish) => wish.role === "want" && (isName(wish) || wish.type === "genre"));
  const bans = subjects.map((wish) => [...topic.avoids, ...blocks].find((ban) => covers(ban, wish, vocabulary)));
  const [ban] = bans;
  if (!ban || bans.includes(undefined)) return null;
  return reply(`You asked for ${labelOfWish(ban, vocabulary)} before, and that rules this out. Shall I lift it?`, {
    choices: [liftChoice(ban), SURPRISE],
    topic,
    events,
    personal: true,
  });
}

/** Lifts the avoids and blocks on the things named, and says which of them had none. */
export function liftBans(named: Wish[], topic: Topic, { blocks }: Profile, vocabulary: Vocabulary): Reply {
  if (named.length === 0) return deadEnd("What should I let back in? Name the artist or genre.");
  const names = (wishes: Wish[]): string[] => wishes.map((wish) => nameOfWish(wish, vocabulary));
  const avoids = topic.wishes.some(isWordless) ? [...topic.avoids, NO_VOCALS] : topic.avoids;
  const bans = [...new Map([...avoids, ...blocks].map((ban) => [wishId(ban), ban])).values()];
  const lifted = bans.filter((ban) => named.some((wish) => isOn(ban, wish)));
  const wider = bans.find((ban) => !lifted.includes(ban) && named.some((wish) => covers(ban, wish, vocabulary)));
  const stillOut = named.filter((wish) => wider && covers(wider, wish, vocabulary));
  const free = named.filter((wish) => !stillOut.includes(wish) && !lifted.some((ban) => isOn(ban, wish)));
  const sentences = [
    lifted.length > 0 && `Fine by me: the ban on ${allOf(names(lifted))} is lifted.`,
    free.length > 0 && `There was no ban on ${anyOf(names(free))} to lift.`,
    wider &&
      `You asked for ${labelOfWish(wider, vocabulary)} before, and that still rules out ${allOf(names(stillOut))}. Shall I lift it?`,
  ];
  const isAllInSession = !wider && named.every((wish) => avoids.some((avoid) => isOn(avoid, wish)));
  return (lifted.length > 0 ? reply : deadEnd)(sentences.filter(Boolean).join(" "), {
    choices: wider ? [liftChoice(wider)] : [],
    topic: named.some((wish) => isOn(NO_VOCALS, wish)) ? withVocals(topic, lifted) : null,
    events: lifted.map((ban) => ({ type: "allow", wishId: wishId(ban) })),
    // Even "there was no ban" tells what the listener's blocks are.
    personal: !isAllInSession,
  });
}

function isWordless({ type, value }: Wish): boolean {
  return type === "voice" && value === "instrumental";
}

function withVocals({ wishes, dials, avoids }: Topic, lifted: Wish[]): Topic {
  return {
    wishes: wishes.filter((wish) => !isWordless(wish)),
    dials,
    avoids: avoids.filter((avoid) => !lifted.some((ban) => wishId(ban) === wishId(avoid))),
  };
}

function liftChoice(ban: Wish): Choice {
  return { label: "Lift the ban", action: { type: "allow", wishId: wishId(ban) } };
}

/** A title without an artist stands for anyone's work of that title. */
function isOn(ban: Wish, wish: Wish): boolean {
  const hasBothArtists = ban.artist !== undefined && wish.artist !== undefined;
  const idOf = ({ type, value, artist }: Wish): string => wishId({ type, value, ...(hasBothArtists && { artist }) });
  return idOf(ban) === idOf(wish);
}

function covers(ban: Wish, wish: Wish, vocabulary: Vocabulary): boolean {
  if (ban.type === "genre") return wish.type === "genre" && vocabulary.isKindOf(wish.value, ban.value);
  if (ban.type === "artist" && wish.artist) return nameKey(wish.artist) === nameKey(ban.value);
  return wishId(ban) === wishId(wish);
}
