import { certain, likeliest, type Phrase } from "./encoder/decode";
import type { Encoded } from "./encoder/encoder";
import { ACTS, type Act, type PhraseRole, ROLES } from "./encoder/labels";
import { actOf } from "./intent";
import type { Knowledge } from "./knowledge";
import { withKnownBoundaries } from "./linking/boundaries";
import { withKnownKind } from "./linking/names";
import { asksForOpposite } from "./opposites";
import { isRuledOut, oddsOfAny, RULED_OUT, WANTED } from "./roles";

/** Below this, words are more likely chatter. A lost ban costs more than a lost wish. */
const LEAST_CONFIDENCE = { wish: 0.45, ban: 0.25 };
const MOST_WISHES = 40;
/** The acts that the encoder gives to a bare name that it does not recognise. */
const UNRECOGNISED: Act[] = ["noise", "foreign", "offtopic", "new"];

/** The phrases that count, with the ends that the catalogue and the vocabulary give them. */
export function mend(encoded: Encoded, knowledge: Knowledge): Encoded {
  const likely = encoded.phrases
    .map(withSideOfRole)
    .filter((phrase) => phrase.confidence >= LEAST_CONFIDENCE[isRuledOut(phrase) ? "ban" : "wish"]);
  const hasCredit = likely.some(({ role }) => role === "by");
  const isOpposite = likely.some(asksForOpposite);
  const phrases = withKnownBoundaries(limited(likely, knowledge), knowledge)
    // The catalogue would take a stray "the" for The The.
    .filter(({ text }) => text.toLowerCase() !== "the")
    .map((phrase) => (isLoneFigure(phrase, knowledge) ? inRole(phrase, "want") : phrase))
    .map((phrase) => (isOpposite ? asOpposed(phrase) : phrase))
    .map((phrase) => (hasCredit ? phrase : withKnownKind(phrase, knowledge)));
  const { act } = actOf(encoded);
  const hasBan = phrases.some((phrase) => isRuledOut(phrase) && (phrase.kind === "artist" || phrase.kind === "genre"));
  if (hasBan && act === "offtopic") return { acts: certain(ACTS, "opinion"), phrases };
  if (isAnsweredByTracks(phrases)) {
    const wishes = phrases.map((own): Phrase => (own.role === "ask" ? { ...own, role: "want" } : own));
    return { acts: certain(ACTS, "add"), phrases: wishes };
  }
  const whole = phrases.length === 0 && UNRECOGNISED.includes(act) && asOnePhrase(knowledge);
  return whole ? { acts: certain(ACTS, "add"), phrases: [whole] } : { ...encoded, phrases };
}

/** Keeps the bans and the first wishes. The rest of the text becomes one wish, which a note names as unchecked. */
function limited(phrases: Phrase[], { text }: Knowledge): Phrase[] {
  const over = phrases.filter((phrase) => !isRuledOut(phrase))[MOST_WISHES];
  if (!over) return phrases;
  const rest: Phrase = {
    ...over,
    kind: "wish",
    role: "want",
    text: text.slice(over.span[0]),
    span: [over.span[0], text.length],
  };
  return [...phrases.filter((phrase) => phrase.span[0] < over.span[0] || isRuledOut(phrase)), rest];
}

/** What one wants the opposite of is no likeness. */
function asOpposed(phrase: Phrase): Phrase {
  const isOpposed =
    phrase.kind === "artist" ? phrase.role === "like" : phrase.kind === "mood" && phrase.role === "mention";
  return isOpposed ? inRole(phrase, "avoid") : phrase;
}

/** A negation ends at a comma, so in "no rap, under 110 bpm" the figure is a wish. */
function isLoneFigure({ kind, role, span, text: words }: Phrase, { text }: Knowledge): boolean {
  const isClause = /,\s*$/.test(text.slice(0, span[0])) && /^\s*(?:[,.!]|$)/.test(text.slice(span[1]));
  return (kind === "length" || kind === "tempo") && role === "avoid" && isClause && !/^n[oi]/i.test(words);
}

function inRole(phrase: Phrase, role: PhraseRole): Phrase {
  return { ...phrase, role, roles: certain(ROLES, role) };
}

/** "Where do I start with Prince?", "tell me about dub". */
function isAnsweredByTracks(phrases: Phrase[]): boolean {
  const fact = phrases.find(({ kind }) => kind === "fact")?.value;
  const asked = phrases.filter(({ role }) => role === "ask");
  return fact === "start" || (fact !== "difference" && asked.length === 1 && asked[0]?.kind === "genre");
}

/** A message that is nothing but a known artist or term needs no reading, in any script. */
function asOnePhrase({ text, gazetteer, vocabulary }: Knowledge): Phrase | undefined {
  const kind = vocabulary.meanings(text)[0]?.kind ?? (gazetteer.artist(text) ? "artist" : undefined);
  const roles = certain(ROLES, "want");
  return kind && { text, span: [0, text.length], kind, role: "want", roles, value: null, valueOdds: 0, confidence: 1 };
}

/** The roles of one side count together: "avoid" and "block" may each be less likely than "want", and not both. */
function withSideOfRole(phrase: Phrase): Phrase {
  const side = [WANTED, RULED_OUT].find((roles) => oddsOfAny(phrase, roles) > 0.5);
  return side ? { ...phrase, role: likeliest(phrase.roles, side) } : phrase;
}
