import type { Flow } from "@/lib/contracts/action";
import { type Dials, dialsSchema, type Topic } from "@/lib/contracts/memory";
import { type EntityType, hasWish, isName, type Wish, wishId } from "@/lib/contracts/wish";
import { areOpposite, type Vocabulary } from "@/lib/music/vocabulary";

/** What one message or button asks for, with its references already resolved. */
export type Change = { flow: Flow; wishes: Wish[]; dials: Partial<Dials> };

/** A new one of these takes the place of the old: nobody wants the 70s and then also "only the 90s". */
const ONE_AT_A_TIME: readonly EntityType[] = ["era", "voice", "place", "language", "activity", "theme", "instrument"];
/** So that a long conversation cannot pile up more than a track can satisfy. */
const INHERITED_KEPT = 6;
const AVOIDS_KEPT = 60;
const CLEAN_OCCASIONS = ["kids", "family gathering"];

export function advance(topic: Topic, change: Change, vocabulary: Vocabulary): Topic {
  const avoided = distinct([...change.wishes.filter((wish) => wish.role === "avoid"), ...impliedAvoids(change.wishes)]);
  const wanted = distinct(change.wishes.filter((wish) => !avoided.some((avoid) => sameThing(wish, avoid))));
  const asked = wanted.filter((wish) => !wanted.some((other) => other !== wish && spans(wish, other)));
  const kept = change.flow === "new" ? [] : topic.wishes.flatMap((old) => inherit(old, asked, change, vocabulary));
  const wishes = withinBounds(kept.filter((old) => ![...asked, ...avoided].some((wish) => sameThing(old, wish))));
  const avoids = topic.avoids.filter((old) => ![...asked, ...avoided].some((wish) => replaces(wish, old)));
  return {
    wishes: [...wishes, ...asked],
    dials: { ...inheritDials(topic.dials, asked, change), ...change.dials },
    avoids: [...avoids, ...avoided].slice(-AVOIDS_KEPT),
  };
}

/** Nobody who asks for children's or a whole family's sake should have to add "no swearing". */
function impliedAvoids(wishes: Wish[]): Wish[] {
  const wanted = wishes.filter(({ role }) => role === "want");
  return CLEAN_OCCASIONS.some((name) => hasWish(wanted, "activity", name)) && !hasWish(wanted, "quality", "explicit")
    ? [{ type: "quality", value: "explicit", role: "avoid" }]
    : [];
}

/** The oldest details go first, and the subject of the request last. */
function withinBounds(inherited: Wish[]): Wish[] {
  const isSubject = (wish: Wish): number => Number(isName(wish) || isWantedGenre(wish));
  const kept = inherited.toSorted((a, b) => isSubject(a) - isSubject(b)).slice(-INHERITED_KEPT);
  return inherited.filter((wish) => kept.includes(wish));
}

function inherit(old: Wish, asked: Wish[], change: Change, vocabulary: Vocabulary): Wish[] {
  if (ONE_AT_A_TIME.includes(old.type) && asked.some((wish) => displaces(wish, old, vocabulary))) return [];
  if (change.dials.less?.some((less) => sameThing(old, less))) return [];
  if (old.type === "voice" && change.wishes.some(({ value, role }) => value === "vocal" && role === "avoid")) return [];
  if (old.type === "mood") return clashes(old, asked, change.dials, vocabulary) ? [] : [old];

  const newNames = asked.some(isName) || Boolean(change.dials.soundtrack);
  const newGenres = asked.some(isWantedGenre);
  if (old.type === "genre") return newNames || newGenres ? [] : [old];
  if (!isName(old)) return [old];
  if (newNames || (newGenres && change.flow === "add")) return [];
  // "Some women too" after Duran Duran keeps their style, and a song once played becomes a seed for more.
  const otherPeople = asked.some(
    ({ type, value }) => type === "place" || (type === "voice" && value !== "instrumental"),
  );
  const becomesSeed = otherPeople || (change.flow === "add" && asked.length > 0) || old.type === "track";
  return [becomesSeed ? { ...old, role: "like" } : old];
}

/** A setting colours a subject that it suits: Christmas songs stay for a winter evening, and not for summer. */
function displaces(wish: Wish, old: Wish, vocabulary: Vocabulary): boolean {
  if (wish.type !== old.type) return false;
  if (wish.role !== "blend" || old.role === "blend") return true;
  const [setting, subject] = [wish, old].map(({ value }) => vocabulary.find("theme", value));
  return setting !== undefined && subject !== undefined && areOpposite(setting, subject);
}

function clashes(mood: Wish, asked: Wish[], dials: Partial<Dials>, vocabulary: Vocabulary): boolean {
  const term = vocabulary.find("mood", mood.value);
  const farFrom = (implied: number | undefined, wanted: number | null | undefined): boolean =>
    implied !== undefined && typeof wanted === "number" && Math.abs(implied - wanted) > 0.35;
  return (
    farFrom(term?.energy, dials.energy) ||
    farFrom(term?.valence, dials.valence) ||
    asked.some((wish) => {
      const other =
        wish.type === "mood" || wish.type === "activity" ? vocabulary.find(wish.type, wish.value) : undefined;
      if (!term || !other) return false;
      return areOpposite(term, other) || other.clashes.includes(term.name) || farFrom(term.energy, other.energy);
    })
  );
}

function inheritDials(old: Dials, asked: Wish[], change: Change): Dials {
  const fresh = dialsSchema.parse({});
  if (change.flow === "new") return fresh;
  const less = old.less.filter((wish) => !asked.some((other) => sameThing(wish, other)));
  const newFeel = asked.some((wish) => wish.type === "mood" || wish.type === "activity");
  const dials = { ...old, less, ...(newFeel && { energy: null, valence: null }) };
  if (!asked.some((wish) => isName(wish) || isWantedGenre(wish))) return dials;
  // These spoke of the old subject.
  const { period, soundtrack, deepCuts, surprise, likeness } = fresh;
  const byName = asked.some((wish) => isName(wish) && wish.role === "want");
  return {
    ...dials,
    period,
    soundtrack,
    deepCuts,
    surprise,
    likeness,
    ...(byName && { obscurity: null, newToMe: false }),
  };
}

/** Asking for something outright takes back an earlier "not that"; using it as a seed does not. */
function replaces(wish: Wish, avoid: Wish): boolean {
  if (wish.role === "like") return false;
  const asksForSinging = wish.type === "voice" && wish.value !== "instrumental" && wish.role !== "avoid";
  return sameThing(avoid, wish) || (asksForSinging && avoid.type === "voice" && avoid.value === "vocal");
}

/** In "new rock from this year" the narrower era is the one that is meant. */
function spans({ years: wide }: Wish, { years: narrow }: Wish): boolean {
  return Boolean(
    wide && narrow && wide.from <= narrow.from && wide.to >= narrow.to && wide.to - wide.from > narrow.to - narrow.from,
  );
}

function isWantedGenre(wish: Wish): boolean {
  return wish.type === "genre" && wish.role !== "blend";
}

function sameThing(a: Wish, b: Wish): boolean {
  return wishId(a) === wishId(b);
}

function distinct(wishes: Wish[]): Wish[] {
  return wishes.filter(
    (wish, index) => wishes.findIndex((other) => sameThing(wish, other) && other.role === wish.role) === index,
  );
}
