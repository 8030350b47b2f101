import type { Dials, Memory, PickedTrack } from "@/lib/contracts/memory";
import type { Turn } from "@/lib/contracts/turn";
import type { Reference, Stance, Understanding } from "@/lib/contracts/understanding";
import { isName, type Wish, wishId } from "@/lib/contracts/wish";
import { adjust, OBSCURITY } from "@/lib/memory/adjustments";
import { labelOfWish, nameOfWish } from "@/lib/memory/chips";
import type { MemoryEvent } from "@/lib/memory/events";
import { latestAnswer, recentTracks } from "@/lib/memory/memory";
import { advance, type Change } from "@/lib/memory/topic";
import { allOf, describeWork } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { isBlank, likeTrack, type Move, type Reply, reply } from "./move";
import { explain, MORE, NOTHING_TO_POINT_AT, SMALL_TALK, STARTERS, startOver, undo } from "./replies";

/** What a typed message comes to. `linked` are the seeds behind its pasted links. */
export function moveOfMessage(
  understanding: Understanding,
  linked: Wish[],
  memory: Memory,
  vocabulary: Vocabulary,
): Move {
  const { intent, question, references } = understanding;
  switch (intent) {
    case "greeting":
    case "help":
    case "off-topic":
      return reply(SMALL_TALK[intent], { choices: STARTERS });
    case "thanks":
      return reply(SMALL_TALK.thanks, {
        choices: memory.answers.length > 0 ? [MORE] : STARTERS,
        events: eventsOf(understanding, [], memory),
      });
    case "clarify":
      return reply(question?.text ?? NOTHING_TO_POINT_AT, { choices: question?.choices ?? [] });
    case "explain": {
      const pointed = pointedAt(references, memory);
      return {
        ...explain(pointed.length > 0 ? pointed : latestAnswer(memory)),
        events: eventsOf(understanding, [], memory),
      };
    }
    case "undo":
      return undo(memory, vocabulary);
    case "start-over":
      return startOver();
    case "allow":
      return allow(namedWishes(understanding), vocabulary);
    case "feedback":
    case "identify":
    case "recommend":
      return request(understanding, linked, memory, vocabulary);
  }
}

export function pointedAt(references: Reference[], memory: Memory, ...stances: Stance[]): PickedTrack[] {
  const recent = recentTracks(memory);
  const ids = references
    .filter(({ stance }) => stances.length === 0 || stances.includes(stance))
    .flatMap(({ trackIds }) => trackIds);
  return [...new Set(ids)].flatMap((id) => recent.find((track) => track.id === id) ?? []);
}

export function meaningsOf({ references }: Understanding, memory: Memory): Turn["meanings"] {
  return references.flatMap((reference) => {
    const tracks = pointedAt([reference], memory);
    const isAboutArtist = reference.stance === "same-artist" || reference.stance === "avoid-artist";
    const meaning = allOf(tracks.map((track) => (isAboutArtist ? track.artist : describeWork(track))));
    return tracks.length > 0 ? [{ phrase: reference.text, meaning }] : [];
  });
}

/** The entities as wishes. The artist of a named work is part of that wish, not one of their own. */
export function namedWishes({ entities, relations }: Understanding): Wish[] {
  return entities.flatMap(({ type, value, role, years }): Wish[] => {
    if (type === "artist" && relations.some(({ artist }) => artist === value)) return [];
    const artist =
      type === "track" || type === "album" ? relations.find(({ work }) => work === value)?.artist : undefined;
    const plainRole = role === "avoid" || isName({ type }) || type === "genre" || type === "mood" ? role : "want";
    return [{ type, value: value.slice(0, 300), role: plainRole, ...(artist && { artist }), ...(years && { years }) }];
  });
}

function request(understanding: Understanding, linked: Wish[], memory: Memory, vocabulary: Vocabulary): Move {
  const { intent, preferences, references, flow } = understanding;
  const wishes = [...namedWishes(understanding), ...linked, ...pointedWishes(understanding, memory)];
  const pointed = pointedAt(references, memory, "similar");
  const before = (preferences.correction && memory.earlierTopics.at(-1)) || memory.topic;
  const from = {
    tracks: pointed.length > 0 ? pointed : flow === "new" ? [] : latestAnswer(memory),
    dials: before.dials,
  };
  const stated: Change = {
    flow: pointed.length > 0 && flow === "new" ? "narrow" : flow,
    wishes,
    dials: dialsOf(understanding),
  };
  const change = preferences.adjustments.reduce((sofar, adjustment) => adjust(sofar, adjustment, from), stated);
  // A correction of one word ("no, I meant Low") keeps the rest of the message that it corrects.
  const base = preferences.correction && flow === "new" ? before : memory.topic;
  const topic = advance(base, change, vocabulary);
  const events = eventsOf(understanding, wishes, memory);

  const avoided = wishes.filter(({ role }) => role === "avoid");
  const asksAgain =
    change.wishes.length > avoided.length ||
    preferences.adjustments.length > 0 ||
    (avoided.length > 0 && !isBlank(topic));
  if (intent === "feedback" && !asksAgain)
    return {
      ...acknowledge(understanding, avoided, memory, vocabulary),
      topic: avoided.length > 0 ? topic : null,
      events,
    };
  if (isBlank(topic) && references.some(({ trackIds }) => trackIds.length === 0)) return reply(NOTHING_TO_POINT_AT);
  return { kind: "search", topic, fresh: change.wishes, events };
}

function pointedWishes({ references }: Understanding, memory: Memory): Wish[] {
  const artists = (stance: Stance, role: Wish["role"]): Wish[] =>
    pointedAt(references, memory, stance).map(({ artist }) => ({ type: "artist", value: artist, role }));
  // Pointing at the whole latest answer means the request that found it, while there still is one.
  const latest = latestAnswer(memory);
  const isWholeAnswer = ({ trackIds }: Reference): boolean =>
    latest.length > 1 && latest.every(({ id }) => trackIds.includes(id));
  const seeding = references.filter((reference) => !isWholeAnswer(reference) || isBlank(memory.topic));
  return [
    ...pointedAt(seeding, memory, "similar").slice(0, 5).map(likeTrack),
    ...artists("same-artist", "want"),
    ...artists("avoid-artist", "avoid"),
  ];
}

function dialsOf({ preferences }: Understanding): Partial<Dials> {
  const { novelty, likeness, period, soundtrack, deepCuts, newToMe, surprise } = preferences;
  const dials = { obscurity: novelty && OBSCURITY[novelty], likeness, period, soundtrack, deepCuts, newToMe, surprise };
  return Object.fromEntries(Object.entries(dials).filter(([, value]) => value));
}

function eventsOf({ references, preferences }: Understanding, wishes: Wish[], memory: Memory): MemoryEvent[] {
  const rate = (stance: Stance, rating: "like" | "dislike"): MemoryEvent[] =>
    pointedAt(references, memory, stance).map((track) => ({ type: "rate", track, rating, was: "none" }));
  const single = references.findLast(({ trackIds }) => trackIds.length === 1)?.trackIds ?? [];
  return [
    ...rate("praise", "like"),
    ...rate("dislike", "dislike"),
    ...single.map((trackId): MemoryEvent => ({ type: "refer", trackId })),
    ...wishes
      .filter(({ role }) => preferences.forever && role === "avoid")
      .map((wish): MemoryEvent => ({ type: "block", wish })),
  ];
}

function acknowledge(
  { references, preferences }: Understanding,
  avoided: Wish[],
  memory: Memory,
  vocabulary: Vocabulary,
): Reply {
  if (avoided.length > 0) {
    const span = preferences.forever
      ? "from now on. You can lift that whenever you like"
      : "for the rest of this conversation";
    return reply(`Understood: ${allOf(avoided.map((wish) => labelOfWish(wish, vocabulary)))} ${span}.`, {
      choices: STARTERS,
    });
  }
  const [disliked, ...alsoDisliked] = pointedAt(references, memory, "dislike");
  if (disliked && alsoDisliked.length === 0) {
    return reply(`Noted: less like ${describeWork(disliked)}.`, {
      choices: [{ label: "Swap it", action: { type: "swap", trackId: disliked.id } }, MORE],
    });
  }
  if (disliked)
    return reply("Sorry about those. What was off: the pace, the mood or the style?", {
      choices: [{ ...MORE, label: "Try others" }],
    });
  const [liked, ...alsoLiked] = pointedAt(references, memory, "praise");
  if (liked && alsoLiked.length === 0) {
    return reply(`Glad you like ${describeWork(liked)}. I will remember.`, {
      choices: [{ label: "More like it", action: { type: "more-like", trackId: liked.id } }],
    });
  }
  return reply("Good to know. Where to next?", { choices: memory.answers.length > 0 ? [MORE] : STARTERS });
}

function allow(wishes: Wish[], vocabulary: Vocabulary): Move {
  if (wishes.length === 0) return reply("What should I let back in? Name the artist or genre.");
  return reply(`Done: ${allOf(wishes.map((wish) => nameOfWish(wish, vocabulary)))} may turn up again.`, {
    events: wishes.map((wish) => ({ type: "allow", wishId: wishId(wish) })),
  });
}
