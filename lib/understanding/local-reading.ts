import { type Intent, makeUnderstanding, type Reference, type Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { latestAnswer } from "@/lib/memory/memory";
import { wishIdOf } from "@/lib/query/criterion";
import { addOfWish } from "@/lib/query/wishes";
import type { Phrase } from "./encoder/decode";
import type { Encoded } from "./encoder/encoder";
import type { Act } from "./encoder/labels";
import { actOf, asksForTracks, complexityOf, flowOf, hasWishes, intentOf } from "./intent";
import type { Knowledge } from "./knowledge";
import { NOTHING_TO_GO_ON, OTHER_LANGUAGE, withQuestion } from "./questions";
import { inFocus } from "./references/pointers";
import { isRuledOut } from "./roles";
import { type Said, saidIn } from "./said";

const UNREADABLE: Partial<Record<Act, string>> = { noise: NOTHING_TO_GO_ON, foreign: OTHER_LANGUAGE };
/** These questions are about no one track. */
const GENERAL_FACTS = ["lyric", "difference", "playlist"];

/** The encoder's labels as a reading. */
export function readLocally(encoded: Encoded, knowledge: Knowledge): Understanding {
  const { memory, gazetteer } = knowledge;
  const { phrases } = encoded;
  const { act, odds } = actOf(encoded);
  const confidence = Math.round(Math.min(odds, ...phrases.map((phrase) => phrase.confidence)) * 100) / 100;
  const unreadable = UNREADABLE[act];
  if (unreadable)
    return makeUnderstanding({ intent: "clarify", question: { text: unreadable, choices: [] }, confidence });
  if (act === "offtopic") return makeUnderstanding({ intent: "off-topic", confidence });

  const { allowed, ...said } = saidIn(phrases, knowledge);
  const isLifting = allowed.length > 0 && !phrases.some(isRuledOut) && !asksForTracks(said);
  // Beside a request, a ban is lifted as any chip is dropped.
  const lifted = isLifting ? [] : allowed.map((entity) => `avoid:${wishIdOf(addOfWish(entity))}`);
  const fact = factOf(phrases);
  const intent = isLifting ? "allow" : fact === "lyric" ? "identify" : intentOf(act, said);
  const flow = flowOf(encoded, said, memory);
  const sides = phrases.filter(({ role, kind }) => role !== "mention" && role !== "by" && kind !== "fact");
  const understanding = makeUnderstanding({
    ...said,
    intent,
    flow,
    confidence,
    entities: isLifting ? allowed : said.entities,
    references: referencesOf(said, { intent, flow, fact }, knowledge),
    preferences: {
      ...said.preferences,
      correction: act === "correct",
      dropped: [...(said.preferences.dropped ?? []), ...lifted],
    },
    fact: intent === "identify" ? fact : undefined,
    complexity: complexityOf(said),
    facets: sides.length > 1 ? sides.map(({ text, span }) => ({ text, span })) : [],
  });
  return withQuestion(understanding, memory, gazetteer);
}

function factOf(phrases: Phrase[]): string | undefined {
  return phrases.some(({ kind, role }) => kind === "lyric" && role !== "mention")
    ? "lyric"
    : (phrases.find(({ kind }) => kind === "fact")?.value ?? undefined);
}

/** With those that go unsaid: a bare "why?" asks about the track in focus, and a bare "more" means the latest answer. */
function referencesOf(
  said: Said,
  { intent, flow, fact }: { intent: Intent } & Pick<Understanding, "flow" | "fact">,
  { text, memory }: Knowledge,
): Reference[] {
  const { references, entities } = said;
  const whole = { text, span: [0, text.length] satisfies [number, number] };
  if (intent === "explain" || intent === "identify") {
    const isBare = references.length === 0 && !entities.some(isName) && !GENERAL_FACTS.includes(fact ?? "");
    if (isBare) return [{ ...whole, trackIds: [inFocus(memory)?.id ?? []].flat(), stance: "ask" }];
    return references.map((own) => (own.stance === "avoid-artist" ? own : { ...own, stance: "ask" }));
  }
  const trackIds = latestAnswer(memory).map(({ id }) => id);
  const isMore = intent === "recommend" && flow === "narrow" && references.length === 0 && !hasWishes(said);
  return isMore && trackIds.length > 0 ? [{ ...whole, trackIds, stance: "similar", plural: true }] : references;
}
