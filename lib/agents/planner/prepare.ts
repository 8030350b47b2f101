import type { Anchor, Brief } from "@/lib/contracts/brief";
import type { Profile } from "@/lib/contracts/memory";
import type { Plan } from "@/lib/contracts/plan";
import type { Criterion, Edit, Query } from "@/lib/contracts/query";
import { recentTracks } from "@/lib/memory/memory";
import { learn } from "@/lib/memory/profile";
import { allOf, anyOf } from "@/lib/music/prose";
import { makeTrack, type Track } from "@/lib/music/track";
import { apply, strengthOf } from "@/lib/query/apply";
import { chipIdOf, quote } from "@/lib/query/criterion";
import { fieldOf } from "@/lib/query/fields";
import { isAskedByName, isBan, isBlank, isName, seedsOf, wants } from "@/lib/query/kinds";
import { isUncheckable } from "@/lib/ranking/features";
import { createGate } from "@/lib/ranking/gate";
import { NOTHING_TO_GO_ON } from "@/lib/understanding/questions";
import type { TurnInput } from "../dependencies";
import type { TurnRun } from "../turn-run";
import { describeMissing, findAnchors } from "./anchors";
import { refuseBanned } from "./bans";
import { favouritesOf } from "./favourites";
import { hintsFor } from "./hints";
import { clashingWishes } from "./inheritance";
import { deadEnd, isLasting, type Reply, type Search } from "./move";
import { planByRules, withStrategy } from "./plan";
import type { Reading } from "./reading";
import { NAME_ANOTHER, STARTERS } from "./replies";

export type Prepared = Search & {
  brief: Brief;
  plan: Plan;
  /** Song keys: shown, disliked, or heard when something new is wanted. */
  spent: string[];
  /** The tracks of the swapped answer that stay: all but the one asked about and any that the gate now refuses. */
  staying: Track[];
  /** Something named was not found, so the answer is a substitute. */
  isInstead: boolean;
  /** The brief draws on the listener's history or likes. */
  personal: boolean;
};

export type Listener = Pick<TurnInput, "request" | "memory" | "profile" | "loadHistory">;

/** Turns a move into a brief and a plan, or into a question when there is nothing to search for. */
export async function prepare(
  move: Search,
  reading: Reading,
  input: Listener,
  run: TurnRun,
): Promise<Prepared | Reply> {
  const { vocabulary } = run.deps;
  const { memory, request } = input;
  // A button's caption is never read.
  const text = request.action ? "" : (request.text ?? "");
  const profile = move.events.reduce(learn, input.profile);
  const refusal = refuseBanned(move, profile, vocabulary);
  if (refusal) return refusal;

  const history = wants(move.query, "newToMe") ? await input.loadHistory() : null;
  const isOpening = memory.shown.length === 0 && memory.earlierQueries.length === 0;
  if (isOpening && !history) run.opening = JSON.stringify([text, move.query, profile.blocks]);
  const seed = run.input.seed + memory.shown.length;
  const favourites = history ? favouritesOf({ history, profile, query: move.query }, run.deps, seed) : [];
  const { found, missing, thorough } = await findAnchors([...move.query.criteria, ...favourites], run);
  const unknown = missing.filter(({ origin }) => origin !== "profile");
  const notFound = unknown.length > 0 ? describeMissing({ missing: unknown, thorough }, vocabulary) : null;

  const query = await settle(move, found, { text, reading, input, run });
  const wishes = query.criteria.filter((own) => !isBan(own));
  // What was ruled out or let go of stays so, even when nothing can be searched for.
  const lasting = move.edits.filter(isLasting);
  const unmoved = { events: move.events, query: apply(move.base, lasting, { vocabulary, shown: [] }) };
  if (notFound && wishes.every((own) => fieldOf(own).isDial || ["likeness", "unchecked"].includes(own.field))) {
    return deadEnd(`${notFound} ${NAME_ANOTHER}`, unmoved);
  }
  if (isBlank(query) && !move.isOpenEnded && !move.edits.some(({ type }) => type === "add"))
    return deadEnd(NOTHING_TO_GO_ON, { ...unmoved, choices: STARTERS });
  if (notFound) run.notes.add(notFound);

  const brief = briefOf([...query.criteria, ...favourites], found, profile, run);
  const context = { vocabulary, anchors: brief.anchors };
  // A request for nothing but "covers", which no fact shows and no genre implies, would get filler.
  if (
    wishes.length > 0 &&
    wishes.every((own) => isUncheckable(own, context) && !fieldOf(own).implies?.(own, context).length)
  ) {
    const words = anyOf(wishes.map((own) => quote(own, vocabulary)));
    return deadEnd(
      `I could not tell how to search for ${words}. Name an artist, a genre or a mood as well, and I will start there.`,
      { ...unmoved, choices: STARTERS },
    );
  }
  noteLineage(reading, brief, run);

  // What a swap asks of its newcomers is not asked of the tracks that stay.
  const gate = createGate(brief.criteria.filter(isBan), context);
  const staying = move.swap?.answer.filter((track) => track.id !== move.swap?.trackId && !gate(track)) ?? [];
  // Each name asked for gets a place, whatever the count.
  const owed = brief.criteria.filter(isAskedByName).length;
  const count = move.swap
    ? move.swap.answer.length - staying.length
    : Math.max(request.count ?? query.size.tracks, owed);
  const sized = { ...brief, count };
  return {
    ...{ ...move, query, brief: sized, staying },
    plan: await planFor(sized, text, reading, input, run),
    spent: [...memory.shown, ...profile.disliked, ...(history?.songs ?? [])],
    isInstead: notFound !== null && brief.anchors.length === 0,
    personal: favourites.length > 0,
  };
}

type Setting = { text: string; reading: Reading; input: Listener; run: TurnRun };

/** The query once its names are known: measured from them, without what was not found or cannot go with them. */
async function settle(
  move: Search,
  found: Map<string, Anchor>,
  { text, reading, input, run }: Setting,
): Promise<Query> {
  const { vocabulary } = run.deps;
  const anchors = [...found.values()];
  // "Like Nirvana but older" counts from Nirvana.
  const isSeedNamed = move.edits.some(
    (edit) => edit.type === "add" && isName(edit) && edit.op === "near" && !edit.trackId,
  );
  const seeds = isSeedNamed && anchors.length > 0 ? seedsOf({ anchors }).map(typicalTrack) : undefined;
  const applied = (more: Edit[]): Query => {
    const query = apply(move.base, [...move.edits, ...more], { vocabulary, shown: recentTracks(input.memory), seeds });
    return {
      ...query,
      criteria: query.criteria.filter((own) => !isName(own) || own.op === "not" || found.has(chipIdOf(own))),
    };
  };
  const plain = applied([]);
  const hints = anchors.length > 0 ? [] : await hintsFor(plain, text, reading, run.deps);
  // A scene or a mood in words of the listener's own is met by what it was taken to mean.
  const isMeant = ({ field, op, value }: Criterion): boolean =>
    op !== "not" && (field === "activity" || field === "mood") && !vocabulary.find(field, String(value));
  const query =
    hints.length > 0 ? { ...plain, criteria: applied(hints).criteria.filter((own) => !isMeant(own)) } : plain;
  const isNews = !move.aside && move.edits.some(({ type }) => type === "add");
  const clashing = isNews ? await clashingWishes(query.criteria, anchors, input.memory.shown, run.deps) : [];
  if (clashing.length > 0) {
    run.notes.add(`I let go of ${allOf(clashing.map((own) => quote(own, vocabulary)))}, which did not go with this.`);
  }
  return { ...query, criteria: query.criteria.filter((own) => !clashing.includes(own)) };
}

function typicalTrack({ artist, tracks: [song] }: Anchor): Track {
  const track = song ?? makeTrack(artist.name, "");
  return { ...track, year: track.year ?? artist.year, energy: track.energy ?? artist.energy };
}

/** The names as the sources have them. One that turned out to be of another kind takes that kind's strength. */
function briefOf(asked: Criterion[], found: Map<string, Anchor>, { blocks, taste }: Profile, run: TurnRun): Brief {
  const known = asked.flatMap((own) => found.get(chipIdOf(own)) ?? []);
  const all = known.map(({ criterion }) => criterion);
  const anchors = known.map(({ criterion, ...facts }) => {
    const strength = criterion.age === 0 ? strengthOf(criterion, all, run.deps.vocabulary) : criterion.strength;
    return { ...facts, criterion: { ...criterion, strength } };
  });
  const others = asked.filter((own) => !isName(own) || own.op === "not");
  return { count: 0, criteria: [...anchors.map(({ criterion }) => criterion), ...others, ...blocks], anchors, taste };
}

function noteLineage({ understanding }: Reading, brief: Brief, run: TurnRun): void {
  const asked = understanding.preferences.adjustments.find(({ lineage }) => lineage);
  if (!asked || seedsOf(brief).length === 0) return;
  const when = asked.direction === "less" ? "earlier" : "later";
  run.notes.add(`My sources do not say who influenced whom, so I looked for ${when} music with a kindred sound.`);
}

async function planFor(
  brief: Brief,
  text: string,
  reading: Reading,
  { request }: Listener,
  run: TurnRun,
): Promise<Plan> {
  const { vocabulary, toolbox } = run.deps;
  const { understanding, strategy } = reading;
  const byRules = planByRules(brief, understanding, vocabulary);
  const draft = strategy ? withStrategy(byRules, strategy, brief, vocabulary) : byRules;
  const recipe = request.action?.type === "recipe" ? request.action.prompt : undefined;
  const hasLeads = draft.discovery.leads.length > 0;
  return { ...draft, steps: await toolbox.select({ text, entities: understanding.entities, brief, hasLeads, recipe }) };
}
