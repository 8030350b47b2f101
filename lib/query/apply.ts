import { type Add, type Criterion, type Edit, EMPTY_QUERY, type Query, type Strength } from "@/lib/contracts/query";
import { type Track, trackSchema } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { add, chipIdOf, criterionOf, wishIdOf } from "./criterion";
import { fieldOf, findField } from "./fields";
import { wantsSinging } from "./fields/voice";
import { alternativesOf, isAskedByName, isBan, isName, isSubject } from "./kinds";

export type Setting = {
  vocabulary: Vocabulary;
  /** The tracks that an edit may point at. */
  shown: Track[];
  /** What every shift is measured from, when the edits name it: "like Slayer but slower". */
  seeds?: Track[];
};

type Shift = Extract<Edit, { type: "shift" }>;

/** The query after one message or button. Its edits count as said together, so none of them displaces another. */
export function apply(query: Query, edits: readonly Edit[], setting: Setting): Query {
  let { criteria } = query;
  let { size } = EMPTY_QUERY;
  const adds = edits.filter((edit) => edit.type === "add");
  for (const edit of edits) {
    if (edit.type === "resize") size = { tracks: edit.tracks };
    if (edit.type === "drop") criteria = criteria.filter((criterion) => chipIdOf(criterion) !== edit.id);
    if (edit.type === "reset") criteria = reset(criteria, edit.scope, adds);
    if (edit.type !== "shift") continue;
    // Stated years stand in place of "older".
    const isStated = adds.some(({ field, op }) => field === edit.target && op !== "not");
    if (!findField(edit.target))
      criteria = criteria.map((own) => (chipIdOf(own) === edit.target ? shifted(own, edit) : own));
    else if (!isStated) adds.push(...stepOf(edit, criteria, setting));
  }
  const merged = merge(criteria, adds, setting);
  return { criteria: adds.some(({ group }) => group !== undefined) ? merged : regrouped(query.criteria, merged), size };
}

/** A group goes with its subject, and the last group left is simply the query. */
function regrouped(before: Criterion[], after: Criterion[]): Criterion[] {
  const stands = (subject: Criterion): boolean => after.some((own) => !isBan(own) && isSameThing(own, subject));
  const lost = before.flatMap((own) => (isSubject(own) && !stands(own) ? (own.group ?? []) : []));
  const kept = after.filter(({ group }) => group === undefined || !lost.includes(group));
  return alternativesOf(kept).length > 1 ? kept : kept.map(({ group: _group, ...own }) => own);
}

/** Why an edit cannot be applied, or null when it can. */
export function faultOf(edit: Edit): string | null {
  if (edit.type === "shift" && !edit.target.includes(":")) {
    const isStep = findField(edit.target)?.scale && (edit.direction === "less" || edit.direction === "more");
    return isStep
      ? null
      : `“${edit.target}” cannot be shifted that way. Send the id of a chip, or a field with a scale.`;
  }
  if (edit.type !== "add") return null;
  const field = findField(edit.field);
  if (!field) return `There is no field called “${edit.field}”.`;
  if (field.isDial && edit.op !== "is") return `“${field.id}” can only be set, with the op “is”.`;
  const [issue] = field.schema.safeParse(edit.value).error?.issues ?? [];
  return issue ? `That is no value for “${field.id}”: ${issue.message}.` : null;
}

function reset(criteria: Criterion[], scope: "subject" | "topic" | "all", adds: Add[]): Criterion[] {
  if (scope !== "subject") return criteria.filter((criterion) => scope === "topic" && isBan(criterion));
  if (adds.some(isSubject)) return criteria.filter((criterion) => !isSubject(criterion));
  return adds.some(({ op }) => op !== "not") ? criteria.map(asSeed) : criteria;
}

function asSeed(criterion: Criterion): Criterion {
  return isAskedByName(criterion) ? { ...criterion, op: "near", strength: "should" } : criterion;
}

function shifted(criterion: Criterion, { direction }: Shift): Criterion {
  if (direction === "less" || direction === "more") {
    const value = fieldOf(criterion).scale?.step(direction === "more" ? 1 : -1, [], criterion.value);
    return value === undefined ? criterion : { ...criterion, value, words: undefined };
  }
  if (direction === "looser")
    return isAskedByName(criterion) ? asSeed(criterion) : { ...criterion, strength: "should" };
  return {
    ...criterion,
    op: isName(criterion) && criterion.op === "near" ? "is" : criterion.op,
    strength: "must",
    origin: "said",
  };
}

function stepOf({ target, direction, trackIds = [] }: Shift, criteria: Criterion[], { shown, seeds }: Setting): Add[] {
  const from = seeds ?? trackIds.flatMap((id) => shown.find((track) => track.id === id) ?? []);
  const current = criteria.find(({ field, op }) => field === target && op !== "not");
  const value = findField(target)?.scale?.step(direction === "more" ? 1 : -1, from, current?.value);
  return value === undefined
    ? []
    : [add(target, "is", value, current?.op === "is" ? { strength: current.strength } : {})];
}

function merge(before: Criterion[], adds: Add[], setting: Setting): Criterion[] {
  const { vocabulary, shown } = setting;
  const said = adds.map((edit) => draftOf(edit, shown));
  const entailed = said
    .flatMap((criterion) => fieldOf(criterion).rulesOut?.(criterion) ?? [])
    .map((ban) => criterionOf({ ...ban, op: "not" }, { origin: "implied" }))
    .filter((ban) => !said.some((other) => isSameThing(ban, other)));
  // Of a wish and a ban on one thing the ban wins, and of two equals the last.
  const fresh = [...said, ...entailed].filter(
    (own, index, all) =>
      all.findLastIndex((other) => chipIdOf(other) === chipIdOf(own)) === index &&
      (isBan(own) || own.op === "near" || !all.some((other) => isBan(other) && isSameThing(own, other))),
  );
  const kept = before
    .filter((old) => !fresh.some((newer) => yields(old, newer, vocabulary)))
    .map((old) => carriedOver(old, fresh, setting));
  const all = [...kept, ...fresh];
  return [
    ...kept,
    ...fresh.map((own) => ({
      ...own,
      strength: adds[said.indexOf(own)]?.strength ?? strengthOf(own, all, vocabulary),
    })),
  ];
}

/** What a criterion's field makes of it among `all` the others. */
export function strengthOf(own: Criterion, all: Criterion[], vocabulary: Vocabulary): Strength {
  const { strength = "should" } = fieldOf(own);
  const usual = typeof strength === "string" ? strength : strength(own, all, vocabulary);
  if (own.op === "not") return own.strength;
  return own.op === "near" && (usual === "must" || isName(own)) ? "should" : usual;
}

export function draftOf(edit: Add, shown: Track[]): Criterion {
  const { field, op, strength, group, words } = edit;
  // Parsing drops a pick's reason, which has no place in a query.
  const track = trackSchema.optional().parse(shown.find(({ id }) => id === edit.trackId));
  const value = fieldOf(edit).schema.parse(edit.value);
  return criterionOf(
    { field, op, value },
    { ...(strength && { strength }), origin: edit.implied ? "implied" : "said", group, words, track },
  );
}

function yields(old: Criterion, newer: Criterion, vocabulary: Vocabulary): boolean {
  if (old.group !== undefined && newer.group !== undefined) return true;
  if (isBan(old) && (newer.origin === "implied" || (isName(newer) && newer.op === "near"))) return false;
  // Asking for something outright takes back a ban on it. Asking for less of it does not.
  if (isSameThing(old, newer)) return !isBan(old) || isBan(newer) || newer.op !== "not";
  const field = fieldOf(old);
  const isReplaced = !field.merge && old.field === newer.field && old.op !== "not" && newer.op !== "not";
  return field.yieldsTo?.(old, newer, vocabulary) ?? isReplaced;
}

function carriedOver(old: Criterion, fresh: Criterion[], { vocabulary, shown }: Setting): Criterion {
  const wishes = fresh.filter((newer) => !isBan(newer));
  // "Some women too" after Duran Duran keeps their style, and a song once played becomes a seed for more.
  const wantsOthers = wishes.some((newer) => newer.op !== "not" && (newer.field === "place" || wantsSinging(newer)));
  const match = old.field === "track" && fieldOf(old).match?.(old, { vocabulary, anchors: [] });
  const isPlayed = match && shown.some(match);
  const criterion = wantsOthers || isPlayed ? asSeed(old) : old;
  if (wishes.length === 0) return criterion;
  // A genre says what the music was, so it may bend to what is asked next. A limit never does.
  const bends = old.field === "genre" && old.op === "is" && old.strength === "must";
  return { ...criterion, age: old.age + 1, ...(bends && { strength: "should" }) };
}

function isSameThing(a: Criterion, b: Criterion): boolean {
  return wishIdOf(a) === wishIdOf(b);
}
