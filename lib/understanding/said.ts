import type { Criterion } from "@/lib/contracts/query";
import type { Adjustment, Entity, Preferences, Understanding } from "@/lib/contracts/understanding";
import { isName, wishId } from "@/lib/contracts/wish";
import { chipIdOf, wishIdOf } from "@/lib/query/criterion";
import { isBan } from "@/lib/query/kinds";
import { addOfWish } from "@/lib/query/wishes";
import type { Phrase } from "./encoder/decode";
import type { PhraseRole } from "./encoder/labels";
import { entityOf, type Named, nameThings } from "./entities";
import type { Knowledge } from "./knowledge";
import { asksForOpposite, oppositeMood } from "./opposites";
import { preferencesOf } from "./preferences";
import { findDescribed } from "./references/described";
import { discussedIn } from "./references/discussed";
import { isPointer, resolvePointers } from "./references/pointers";
import { withoutRepeats } from "./repeats";
import { asWish, isRuledOut } from "./roles";
import { inTextOrder, linksIn } from "./tokens";

export type Said = Pick<Understanding, "entities" | "relations" | "references" | "preferences">;

/** The named things, by what is to be done with them. */
type Sorted = Record<"wishes" | "allowed" | "mentioned", Entity[]> & { lessened: Adjustment[]; dropped: Criterion[] };

const OF_SHOWN_TRACKS: PhraseRole[] = ["praise", "dislike", "keep", "remove", "swap", "move"];
const UNWISHED: PhraseRole[] = ["mention", "drop", "ask"];

/** What the phrases come to, once they are linked. `allowed` are the things whose ban is to be lifted. */
export function saidIn(given: readonly Phrase[], knowledge: Knowledge): Said & { allowed: Entity[] } {
  const { memory, vocabulary } = knowledge;
  const pronoun = discussedIn(given, memory);
  const phrases = withoutOwnPronouns(
    given.filter((phrase) => phrase !== pronoun).map((phrase) => recast(phrase, knowledge)),
    knowledge,
  );
  const { named, relations } = nameThings(phrases, knowledge);
  if (pronoun)
    named.push({ phrase: pronoun, entity: entityOf(pronoun, { type: "artist", value: memory.discussed ?? "" }) });
  const references = resolvePointers(phrases, knowledge);

  const standing = memory.query.criteria.filter((own) => !isBan(own));
  const { wishes, allowed, mentioned, lessened, dropped } = sort(named, standing);
  const opposite = phrases.find(asksForOpposite);
  const turned = opposite ? oppositeMood(opposite, named, references, knowledge) : [];
  const entities = withoutRepeats(inTextOrder([...wishes, ...turned]), vocabulary);

  const asked = preferencesOf(
    phrases.filter(({ role }) => !UNWISHED.includes(role)),
    knowledge,
  );
  const fields = phrases.flatMap(({ kind, value }) => (kind === "field" ? value : []));
  // "Jazz for people who hate jazz": a sceptic is won over by what is easy to like.
  const isSceptic = mentioned.some(
    (own) => own.type === "genre" && entities.some((wish) => wish.role === "want" && wishId(wish) === wishId(own)),
  );
  const preferences: Preferences = {
    ...asked,
    novelty: asked.novelty ?? (isSceptic ? "familiar" : null),
    adjustments: [...asked.adjustments, ...lessened],
    dropped: [...standing.filter(({ field }) => fields.includes(field)), ...dropped].map(chipIdOf),
  };
  return {
    entities,
    allowed,
    preferences,
    relations: relations.filter(({ work }) => [...entities, ...allowed].some(({ value }) => value === work)),
    // What one wants the opposite of is no seed.
    references: references.filter(({ stance }) => !opposite || stance === "avoid-artist"),
  };
}

function sort(named: Named[], standing: Criterion[]): Sorted {
  const sorted: Sorted = { wishes: [], allowed: [], mentioned: [], lessened: [], dropped: [] };
  for (const {
    phrase: { role },
    entity,
  } of named) {
    const { type, value, text } = entity;
    const inForce = standing.filter((own) => role === "drop" && wishIdOf(own) === wishIdOf(addOfWish(entity)));
    if (role === "mention" || role === "remove") sorted.mentioned.push(entity);
    else if (role === "allow") sorted.allowed.push(entity);
    else if (inForce.length > 0) sorted.dropped.push(...inForce);
    else if (role === "less" && (type === "genre" || type === "mood"))
      sorted.lessened.push({ text, axis: type, direction: "less", value });
    // "Forget the saxophone", when nobody asked for one, rules it out.
    else sorted.wishes.push(asWish(role === "drop" ? { ...entity, role: "avoid" } : entity));
  }
  return sorted;
}

/** What the conversation or the vocabulary knows better than the encoder. */
function recast(phrase: Phrase, knowledge: Knowledge): Phrase {
  const { kind, role, value, text } = phrase;
  // "I loved Roads" is about a track that was shown.
  if (isName({ type: kind }) && OF_SHOWN_TRACKS.includes(role) && findDescribed(text, knowledge))
    return { ...phrase, kind: "song", value: "described" };
  // "Sadder" says more than which way to go.
  const isBrightness = kind === "shift" && (value === "darker" || value === "brighter");
  const isMood = isBrightness && knowledge.vocabulary.find("mood", text)?.more.includes(text.toLowerCase());
  return isMood ? { ...phrase, kind: "mood", role: "more" } : phrase;
}

/** In "I love Weezer, more by them", "them" is Weezer. Beside a link, "this" is the link. */
function withoutOwnPronouns(phrases: Phrase[], { text }: Knowledge): Phrase[] {
  const pointsAt = phrases.find(isPointer)?.span[0] ?? 0;
  const name = phrases.findLast(({ kind, span }) => isName({ type: kind }) && span[0] < pointsAt);
  const isOwn = (phrase: Phrase): boolean =>
    isPointer(phrase) &&
    phrase.value === "that" &&
    (linksIn(text).length > 0 ||
      (name !== undefined && isRuledOut(name) === isRuledOut(phrase) && !phrase.text.includes(" ")));
  const isBlocked = phrases.some((phrase) => isOwn(phrase) && phrase.role === "block");
  return phrases
    .filter((phrase) => !isOwn(phrase))
    .map((phrase) => (isBlocked && phrase === name ? { ...phrase, role: "block" } : phrase));
}
