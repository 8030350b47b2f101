import type { Choice } from "@/lib/contracts/action";
import type { Memory, Profile } from "@/lib/contracts/memory";
import type { Add, Criterion, Edit } from "@/lib/contracts/query";
import { sameName } from "@/lib/music/names";
import { allOf, anyOf } from "@/lib/music/prose";
import { workSchema } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { chipIdOf, criterionOf, labelOf, nameOf, wishIdOf } from "@/lib/query/criterion";
import { wantsSinging } from "@/lib/query/fields/voice";
import { isBan, isSubject } from "@/lib/query/kinds";
import { asksForTracks, deadEnd, type Reply, reply, type Search, searchOf } from "./move";
import { SURPRISE } from "./replies";

/** Null when the edits ban nothing. */
export function acknowledgeBans(edits: Edit[], vocabulary: Vocabulary): string | null {
  const bans = edits.filter((edit) => edit.type === "add").filter((edit) => !asksForTracks(edit));
  const span = bans.some(({ forever }) => forever)
    ? "from now on. You can lift that whenever you like"
    : "for the rest of this conversation";
  return bans.length > 0
    ? `Understood: ${allOf(bans.map((ban) => labelOf(criterionOf(ban), vocabulary)))} ${span}.`
    : null;
}

/** Says so when a ban covers everything that was just asked for, since a search could only bring filler. */
export function refuseBanned(
  { query, edits, events }: Search,
  { blocks }: Profile,
  vocabulary: Vocabulary,
): Reply | null {
  const subjects = edits.filter((edit) => edit.type === "add").filter((edit) => edit.op === "is" && isSubject(edit));
  const all = [...query.criteria.filter(isBan), ...blocks];
  const bans = subjects.map((wish) => all.find((ban) => covers(ban, wish, vocabulary)));
  const [ban] = bans;
  if (!ban || bans.includes(undefined)) return null;
  const text = `You asked for ${labelOf(ban, vocabulary)} before, and that rules this out. Shall I lift it?`;
  return reply(text, { choices: [liftChoice(ban), SURPRISE], query, events, personal: true });
}

/** Lifts the bans and blocks on the things named, and says which of them had none. */
export function liftBans(named: Add[], memory: Memory, { blocks }: Profile, vocabulary: Vocabulary): Reply {
  if (named.length === 0) return deadEnd("What should I let back in? Name the artist or genre.");
  // A wish for instrumentals is a ban on vocals under another name.
  const own = memory.query.criteria.filter((criterion) => isBan(criterion) || wantsSinging(criterion) === false);
  const bans = [...own, ...blocks];
  const isLifted = (wish: Add): boolean => bans.some((ban) => isOn(ban, wish));
  const lifted = bans.filter((ban) => named.some((wish) => isOn(ban, wish)));
  const wider = bans.find((ban) => !lifted.includes(ban) && named.some((wish) => covers(ban, wish, vocabulary)));
  const stillOut = named.filter((wish) => wider && covers(wider, wish, vocabulary));
  const free = named.filter((wish) => !stillOut.includes(wish) && !isLifted(wish));
  const names = (wishes: Add[]): string[] => wishes.map((wish) => nameOf(wish, vocabulary));
  const sentences = [
    lifted.length > 0 && `Fine by me: the ban on ${allOf(names(named.filter(isLifted)))} is lifted.`,
    free.length > 0 && `There was no ban on ${anyOf(names(free))} to lift.`,
    wider &&
      `You asked for ${labelOf(wider, vocabulary)} before, and that still rules out ${allOf(names(stillOut))}. Shall I lift it?`,
  ];
  const { query, events } = searchOf(
    lifted.map((ban) => ({ type: "drop", id: chipIdOf(ban) })),
    memory,
    vocabulary,
  );
  return (lifted.length > 0 ? reply : deadEnd)(sentences.filter(Boolean).join(" "), {
    choices: wider ? [liftChoice(wider)] : [],
    query: lifted.length > 0 ? query : null,
    events,
    // Even "there was no ban" tells what the listener's blocks are.
    personal: wider !== undefined || !named.every((wish) => own.some((ban) => isOn(ban, wish))),
  });
}

function liftChoice(ban: Criterion): Choice {
  return { label: "Lift the ban", action: { type: "allow", wishId: wishIdOf(ban) } };
}

/** A title without an artist stands for anyone's work of that title. */
function isOn(ban: Criterion, wish: Add): boolean {
  if (wishIdOf(wish) === "voice:vocal") return wantsSinging(ban) === false;
  const [banned, named] = [`${wishIdOf(ban)}:`, `${wishIdOf(wish)}:`];
  return banned.startsWith(named) || named.startsWith(banned);
}

function covers(ban: Criterion, wish: Add, vocabulary: Vocabulary): boolean {
  if (ban.field === "genre")
    return wish.field === "genre" && vocabulary.isKindOf(String(wish.value), String(ban.value));
  const artist = workSchema.safeParse(wish.value).data?.artist;
  return ban.field === "artist" && artist ? sameName(artist, String(ban.value)) : wishIdOf(ban) === wishIdOf(wish);
}
