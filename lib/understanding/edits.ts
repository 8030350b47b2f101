import type { Memory } from "@/lib/contracts/memory";
import type { Add, Criterion, Edit } from "@/lib/contracts/query";
import {
  type Adjustment,
  type Reference,
  type Stance,
  swappedIn,
  type Understanding,
} from "@/lib/contracts/understanding";
import { latestAnswer } from "@/lib/memory/memory";
import { OBSCURITY } from "@/lib/music/popularity";
import type { Track } from "@/lib/music/track";
import { add, chipIdOf } from "@/lib/query/criterion";
import { valuesOf } from "@/lib/query/field";
import { isAskedByName, isBan, isBlank, isName, isSubject, wantedTerms, wants } from "@/lib/query/kinds";
import { editsOfFlow, likeTrack, MOST_SEEDS, shiftOf } from "@/lib/query/wishes";
import { addsOfEntities } from "./entity-edits";
import { pointedAt } from "./references/meanings";

/** All that a message asks for, whichever reader read it. `linked` are the seeds behind its pasted links. */
export function editsOf(understanding: Understanding, linked: Add[], memory: Memory): Edit[] {
  const { intent, references, preferences } = understanding;
  // "These are a bit much" says which way to go, and nothing against any one track.
  const rated = references.filter(({ plural }) => !plural || preferences.adjustments.length === 0);
  const rate = (stance: Stance, rating: "like" | "dislike"): Edit[] =>
    pointedAt(rated, memory, stance).map(({ id }) => ({ type: "rate", trackId: id, rating }));
  const ratings = [...rate("praise", "like"), ...rate("dislike", "dislike")];
  const said = [...addsOfEntities(understanding), ...linked, ...pointedAdds(understanding, memory)];
  if (isLifting(understanding)) return ratings;
  // A question, or an edit that words cannot make, only mentions what it names, though a ban beside it holds.
  const isQuestion =
    ["explain", "identify", "clarify"].includes(intent) || (intent === "edit" && !swappedIn(understanding));
  return [...ratings, ...(isQuestion ? said.filter(({ op }) => op === "not") : request(understanding, said, memory))];
}

/** A model that reads something as ruled out has not read that its ban is lifted. */
export function isLifting({ intent, by, entities }: Understanding): boolean {
  return intent === "allow" && (by === "rules" || entities.every(({ role }) => role !== "avoid"));
}

function request(understanding: Understanding, said: Add[], memory: Memory): Edit[] {
  const { preferences } = understanding;
  const { criteria } = memory.query;
  const { dropped = [] } = preferences;
  // "No, I meant Slowdive" takes the place and the role of what the last message said of that kind.
  const mistaken = criteria.filter(
    (old) => preferences.correction && old.age === 0 && !isBan(old) && said.some(({ field }) => field === old.field),
  );
  const adds = [...kindredAdds(understanding, said, criteria), ...said].map((own) =>
    own.op === "is" ? { ...own, op: mistaken.find(({ field }) => field === own.field)?.op ?? own.op } : own,
  );
  const pointed = pointedAt(startingPoints(understanding), memory);
  const flow = understanding.flow === "new" && pointed.length + dropped.length > 0 ? "narrow" : understanding.flow;
  const from = pointed.length > 0 || flow === "new" ? pointed : latestAnswer(memory);
  const inherited = flow === "new" || adds.some(isSubject) ? [] : criteria;
  const edits = [...adds, ...editsOfPreferences(understanding, from, [...inherited, ...adds])];
  return [
    ...[...dropped, ...mistaken.map(chipIdOf)].map((id): Edit => ({ type: "drop", id })),
    ...(edits.length > 0 || understanding.intent === "recommend" ? editsOfFlow(flow) : []),
    ...edits,
    ...(flow !== "new" && wants(memory.query, "tempo") ? edits.flatMap(asTempoShift) : []),
  ];
}

/** "Slower" and "older" are measured from the tracks in `from`. */
function editsOfPreferences(
  { preferences }: Understanding,
  from: Track[],
  standing: Pick<Add, "field" | "op">[],
): Edit[] {
  const { novelty, likeness, period, soundtrack, deepCuts, newToMe, surprise, adjustments, limits, count } =
    preferences;
  // Going deeper means less known songs of a named artist, and otherwise less known artists.
  const isNamed = standing.some(isAskedByName) && !standing.some((own) => isName(own) && own.op === "near");
  const isDeeper = ({ axis, direction }: Adjustment): boolean => axis === "popularity" && direction === "less";
  const goesDeeper = deepCuts || adjustments.some(isDeeper) || (isNamed && novelty === "obscure");
  const isShifted = goesDeeper || adjustments.some(({ axis }) => axis === "popularity");
  const settings = valuesOf({
    ...{ period, soundtrack, newToMe: newToMe || null, surprise: surprise || null },
    obscurity: novelty && !isShifted ? OBSCURITY[novelty] : null,
    deepCuts: (goesDeeper && isNamed) || null,
    likeness: likeness && [...(likeness.closeness === "close" ? [] : [likeness.closeness]), ...likeness.aspects],
  });
  return [
    ...settings.map(({ field, value }) => add(field, "is", value)),
    ...limits.map(({ field, op = "is", value, text }) => add(field, op, value, { words: text })),
    ...adjustments
      .filter((own) => !isDeeper(own))
      .map(({ text, axis, direction, value }): Edit => {
        if (axis !== "genre" && axis !== "mood") return shiftOf(axis, direction, from);
        if (value === null) return add("unchecked", "is", text);
        return direction === "more" ? add(axis, "near", value) : add(axis, "not", value, { strength: "should" });
      }),
    ...(goesDeeper && !isNamed ? [shiftOf("popularity", "less", [])] : []),
    ...(count === null ? [] : [{ type: "resize" as const, tracks: count }]),
  ];
}

function asTempoShift(edit: Edit): Edit[] {
  return edit.type === "shift" && edit.target === "energy" ? [{ ...edit, target: "tempo" }] : [];
}

/** The phrases to go on from. Praise is one too when a change follows: "I like the second one, but jazzier". */
function startingPoints({ references, entities, preferences }: Understanding): Reference[] {
  const similar = references.filter(({ stance }) => stance === "similar");
  const isChanged = preferences.adjustments.length > 0 || entities.some(({ role }) => role === "blend");
  if (similar.length > 0 || !isChanged || entities.some(({ type }) => isName({ field: type }))) return similar;
  return references.filter(({ stance, plural }) => stance === "praise" && !plural);
}

/** "Something similar" turns the artists and albums being played into seeds. */
function kindredAdds({ preferences, flow }: Understanding, said: Add[], criteria: Criterion[]): Add[] {
  const namesAnyone = said.some((own) => isName(own) && own.op !== "not");
  if (!preferences.kindred || flow === "new" || namesAnyone || !criteria.some(isAskedByName)) return [];
  return criteria.flatMap((old) => (isName(old) && old.op !== "not" ? add(old.field, "near", old.value) : []));
}

/** The seeds, artists and bans that the pointing phrases add. */
function pointedAdds(understanding: Understanding, memory: Memory): Add[] {
  const artists = (stance: Stance, op: Add["op"]): Add[] =>
    understanding.references.flatMap(({ forever, ...reference }) =>
      pointedAt([reference], memory, stance).map(({ artist }) => add("artist", op, artist, forever && { forever })),
    );
  // Pointing at the whole latest answer means the request that found it, while there still is one.
  const latest = latestAnswer(memory);
  const isWholeAnswer = ({ trackIds, plural }: Reference): boolean =>
    (latest.length > 1 || plural === true) && latest.every(({ id }) => trackIds.includes(id));
  const banned = wantedTerms(memory.query, "artist", "not");
  const seeds = startingPoints(understanding)
    .filter((reference) => !isWholeAnswer(reference) || isBlank(memory.query))
    .flatMap((reference) =>
      pointedAt([reference], memory)
        .filter(({ artist }) => !banned.includes(artist))
        .map((track) => (reference.person ? add("artist", "near", track.artist) : likeTrack(track))),
    );
  return [...seeds.slice(0, MOST_SEEDS), ...artists("same-artist", "is"), ...artists("avoid-artist", "not")];
}
