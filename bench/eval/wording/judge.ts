import type { Criterion } from "@/lib/contracts/query";
import { entityTypeSchema } from "@/lib/contracts/wish";
import type { Track } from "@/lib/music/track";
import { wishIdOf } from "@/lib/query/criterion";
import { isBan } from "@/lib/query/kinds";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import { vocabulary } from "@/testing/data";
import type { Case, Thing } from "./cases";
import { asksToFeel, asksToMove, feels, fieldsOf, has, hasMoved, isHeld, isOn, workOf } from "./meanings";
import { beyond, describe, type Outcome } from "./outcome";

export type Judgement = {
  verdict: "right" | "question" | "wrong";
  failed: string[];
  /** How many of the case's bans a track of the answer breaks. */
  served: number;
  /** Null when the case points at no shown track. */
  pointsRight: boolean | null;
};

/** Something asked for. It is met when the tracks show it, or, where they cannot, when the query holds it. */
type Wish = { label: string; isAsked(criterion: Criterion): boolean; isShown?: boolean };

/** The label of a check, and whether it passed. */
type Check = [label: string, passed: boolean];

export function judge(given: Case, outcome: Outcome, gazetteer: Pick<Gazetteer, "artist">): Judgement {
  const own = withNames(given, outcome.shown, gazetteer);
  const { tracks, understanding, choices } = outcome.turn;
  const wishes = wishesOf(own, outcome);
  const stray = strayBans(own, outcome).map((ban) => `stray ban: ${describe(ban)}`);
  const facts = {
    served: own.out.filter((thing) => tracks.some((track) => has(track, thing))).length,
    pointsRight: pointsRight(given, outcome),
  };

  const isClarify = understanding.intent === "clarify" && own.intent !== "clarify";
  if (isClarify && choices.length > 0 && stray.length === 0)
    return { ...facts, verdict: own.tracks === false ? "right" : "question", failed: [] };

  const isOwnedUp = ownsUp(own, wishes, outcome);
  const isStuck = (isClarify || outcome.isDeadEnd) && choices.length === 0;
  const checks: Check[] = [
    ["dead end", !isStuck || isOwnedUp || own.intent === understanding.intent],
    ...wishes.map((wish): Check => [wish.label, isMet(wish, outcome, isOwnedUp)]),
    ...banChecks(own, outcome),
    ...queryChecks(own, wishes, outcome),
    ...answerChecks(own, outcome, isOwnedUp),
    ["asks", own.asks.length === 0 || facts.pointsRight === true],
  ];
  const failed = [...checks.flatMap(([label, passed]) => (passed ? [] : label)), ...stray];
  return { ...facts, verdict: failed.length > 0 ? "wrong" : "right", failed };
}

/** Artists as the catalogue spells them, with "#2" filled in. */
function withNames(own: Case, shown: Track[], gazetteer: Pick<Gazetteer, "artist">): Case {
  const artist = (name: string): string => shown[positionOf(name) - 1]?.artist ?? gazetteer.artist(name)?.name ?? name;
  const named = (thing: Thing): Thing => (thing.field === "artist" ? { ...thing, value: artist(thing.value) } : thing);
  return {
    ...own,
    ...{ by: own.by.map(artist), like: own.like.map(artist), about: own.about.map(artist) },
    ...{ out: own.out.map(named), ignored: own.ignored.map(named) },
    holds: own.holds.map(({ role, thing }) => ({ role, thing: named(thing) })),
  };
}

/** 0 for anything but "#2". */
function positionOf(name: string): number {
  return Number(/^#(\d+)$/.exec(name)?.[1] ?? 0);
}

function wishesOf(own: Case, { turn: { tracks }, shown, earlier, criteria }: Outcome): Wish[] {
  const { feel, years, place, voice, shift } = own;
  const most = (test: (track: Track) => boolean): boolean => tracks.filter(test).length > tracks.length / 2;
  const all = (test: (track: Track) => boolean): boolean => tracks.length > 0 && tracks.every(test);
  const some = (thing: Thing): boolean => tracks.some((track) => has(track, thing));
  const wish = (thing: Thing, ops: Criterion["op"][], isShown?: boolean): Wish => ({
    label: `${ops.join(" or ")} ${thing.field} ${thing.value}`,
    isAsked: (criterion) => ops.includes(criterion.op) && isOn(criterion, thing),
    isShown,
  });
  const things = (field: string, values: string[]): Thing[] => values.map((value) => ({ field, value }));
  const genres = things("genre", own.genre);
  // A named artist's tracks need not be of the genre beside them.
  const isOfGenres = most((track) => [...genres, ...things("artist", own.by)].some((thing) => has(track, thing)));

  const wishes: Wish[] = [
    ...things("artist", own.by).map((thing) => wish(thing, ["is"], some(thing))),
    ...things("artist", own.like).map((thing) => wish(thing, ["near"])),
    ...things("artist", own.about).map((thing) => wish(thing, ["is", "near"])),
    ...things("track", own.song).map((thing) => wish(thing, ["is", "near"])),
    ...genres.map((thing) => wish(thing, ["is"], isOfGenres && some(thing))),
    ...things("place", place ? [place] : []).map((thing) =>
      wish(
        thing,
        ["is"],
        all((track) => has(track, thing)),
      ),
    ),
    ...own.holds.map((held) => ({
      label: `${held.role} ${held.thing.field} ${held.thing.value}`,
      isAsked: (criterion: Criterion) => isHeld(criterion, held),
    })),
  ];
  if (voice) {
    const isWordless = ({ op, value }: Criterion): boolean => op === "not" && value === "vocal";
    wishes.push({
      label: `voice ${voice}`,
      isAsked: (criterion) =>
        criterion.field === "voice" &&
        (criterion.op === "is" ? criterion.value === voice : voice === "instrumental" && isWordless(criterion)),
      isShown: all((track) => has(track, { field: "voice", value: voice })),
    });
  }
  if (years) {
    const [from, to] = years;
    wishes.push({
      label: `years ${from}–${to}`,
      isAsked: ({ field, op, value }) =>
        field === "era" &&
        op === "is" &&
        typeof value === "object" &&
        "from" in value &&
        value.from >= from &&
        value.to <= to,
      isShown: all(({ year }) => year !== null && year >= from && year <= to),
    });
  }
  if (feel) {
    const isShown = most((track) => feels(track, feel));
    wishes.push({ label: `feel ${feel}`, isAsked: (criterion) => asksToFeel(criterion, feel), isShown });
  }
  if (shift) {
    const gained = beyond(criteria, earlier);
    wishes.push({
      label: `shift ${shift}`,
      isAsked: (criterion) => gained.includes(criterion) && asksToMove(criterion, shift, shown),
      isShown: hasMoved(shift, shown, tracks) || undefined,
    });
  }
  return wishes;
}

function isMet({ isAsked, isShown }: Wish, { turn, criteria, notFound }: Outcome, isOwnedUp: boolean): boolean {
  if (isShown) return true;
  if (![...criteria, ...notFound].some(isAsked)) return false;
  return isOwnedUp || (isShown === undefined && turn.tracks.length > 0);
}

/** The answer says that the catalogue fell short, and no limit that was misread can be the reason. */
function ownsUp(own: Case, wishes: Wish[], { turn, criteria, earlier, notFound, isDeadEnd }: Outcome): boolean {
  if (turn.understanding.intent === "clarify") return false;
  // A search that found nothing says so in its reply.
  const hasSearched = isDeadEnd && turn.plan.steps.length > 0;
  if (turn.notes.length === 0 && notFound.length === 0 && !hasSearched) return false;
  const limits = beyond(criteria, earlier).filter((criterion) => criterion.strength === "must" && !isBan(criterion));
  return [...limits, ...notFound].every(
    (limit) => !isLabelled(own, limit) || wishes.some(({ isAsked }) => isAsked(limit)),
  );
}

function isLabelled({ labelled }: Case, { field }: Criterion): boolean {
  return labelled?.includes(field) ?? true;
}

/** A ban on one song is no ban on its artist. */
function rulesOut(criterion: Criterion, thing: Thing): boolean {
  return isBan(criterion) && isOn(criterion, thing) && !(thing.field === "artist" && workOf(criterion));
}

function banChecks({ out, lasting }: Case, { turn, criteria, blocks }: Outcome): Check[] {
  return out.flatMap((thing): Check[] => {
    const name = `${thing.field} ${thing.value}`;
    return [
      [`no ban on ${name}`, criteria.some((criterion) => rulesOut(criterion, thing))],
      [`served ${name}`, !turn.tracks.some((track) => has(track, thing))],
      [`no block on ${name}`, !lasting || blocks.some((block) => rulesOut(block, thing))],
    ];
  });
}

function strayBans(own: Case, { criteria, earlier }: Outcome): Criterion[] {
  return beyond(criteria, earlier).filter((ban) => {
    if (!isBan(ban) || ban.origin === "implied" || ban.value === "explicit" || !isLabelled(own, ban)) return false;
    // "No vocals" is how "instrumental" is held, and the tracks are checked for it.
    const isWish = (ban.field === "voice" && own.voice) || (ban.field === "era" && own.years);
    return !isWish && !own.out.some((thing) => rulesOut(ban, thing));
  });
}

function queryChecks(own: Case, wishes: Wish[], { criteria, earlier, notFound }: Outcome): Check[] {
  const gained = [...beyond(criteria, earlier), ...notFound];
  const isListed = (criterion: Criterion): boolean => wishes.some(({ isAsked }) => isAsked(criterion));
  const none = (label: string, faults: Criterion[]): Check => [
    `${label}: ${faults.map(describe).join(", ")}`,
    faults.length === 0,
  ];
  const topic = earlier.filter(({ op, origin }) => op !== "not" && origin === "said");
  const standing = criteria.filter(({ op }) => op !== "not");
  const isTerm = ({ field, op, origin }: Criterion): boolean =>
    op !== "not" && origin === "said" && entityTypeSchema.safeParse(field).success;

  const checks = [
    none(
      "not ignored",
      gained.filter((criterion) => own.ignored.some((thing) => isOn(criterion, thing))),
    ),
  ];
  if (own.lifted) checks.push(none("not lifted", criteria.filter(isBan)));
  if (own.same) checks.push(none("gained", gained), none("lost", beyond(earlier, criteria)));
  if (own.only)
    checks.push(
      none(
        "unasked",
        gained.filter((one) => isTerm(one) && isLabelled(own, one) && !isListed(one)),
      ),
    );
  if (own.topic === "kept")
    checks.push(
      none(
        "topic lost",
        topic.filter((old) => !isReplaced(old, own) && !standing.some((now) => honours(now, old, own))),
      ),
    );
  if (own.topic === "dropped")
    checks.push(
      none(
        "topic kept",
        standing.filter((now) => !isListed(now) && topic.some((old) => wishIdOf(old) === wishIdOf(now))),
      ),
    );
  return checks;
}

/** The message itself speaks of this part of the earlier request. */
function isReplaced(old: Criterion, { years, place, voice, feel, shift, out }: Case): boolean {
  const fields = [years && "era", place && "place", voice && "voice", ...(shift ? fieldsOf(shift) : [])];
  if (feel) fields.push("mood", "energy", "valence");
  return fields.includes(old.field) || out.some((thing) => isOn(old, thing));
}

function honours(now: Criterion, old: Criterion, { like, about, voice, place }: Case): boolean {
  if (now.field === "genre" && old.field === "genre")
    return now.op === old.op && vocabulary.isKindOf(String(now.value), String(old.value));
  // "Songs by Queen" may turn into "like Queen" only when others are asked for.
  const wantsOthers = like.length + about.length > 0 || Boolean(voice ?? place);
  return wishIdOf(now) === wishIdOf(old) && (now.field !== "artist" || now.op === old.op || wantsOthers);
}

function answerChecks(own: Case, { turn, shown, ratings }: Outcome, isOwnedUp: boolean): Check[] {
  const { length } = turn.tracks;
  const areRated = (positions: number[], rating: string): boolean =>
    positions.length === 0 ||
    (shown.length > 0 && shown.every(({ id }, index) => (ratings[id] === rating) === positions.includes(index + 1)));
  const isShort = isOwnedUp && turn.query?.size.tracks === own.count && length < (own.count ?? 0);
  return [
    [`count ${own.count}`, own.count === undefined || length === own.count || isShort],
    [`tracks ${own.tracks}`, own.tracks === undefined || own.tracks === length > 0 || (own.tracks && isOwnedUp)],
    [`praised ${own.praised}`, areRated(own.praised, "like")],
    [`disliked ${own.disliked}`, areRated(own.disliked, "dislike")],
    [`intent ${own.intent}`, own.intent === undefined || own.intent === turn.understanding.intent],
  ];
}

function pointsRight(own: Case, { turn, shown }: Outcome): boolean | null {
  const names = [...own.by, ...own.like, ...own.about, ...own.out.map(({ value }) => value)];
  const positions = new Set([...names.map(positionOf).filter(Boolean), ...own.praised, ...own.disliked, ...own.asks]);
  if (positions.size === 0) return null;
  // "More" and "these" point at the whole answer beside the track that is meant.
  const isAside = (ids: string[]): boolean =>
    positions.size < shown.length && shown.every(({ id }) => ids.includes(id));
  const found = new Set(turn.understanding.references.flatMap(({ trackIds }) => (isAside(trackIds) ? [] : trackIds)));
  return found.size === positions.size && [...positions].every((position) => found.has(shown[position - 1]?.id ?? ""));
}
