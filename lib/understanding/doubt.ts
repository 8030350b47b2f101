import type { Action } from "@/lib/contracts/action";
import { MOST_EDITS } from "@/lib/contracts/query";
import type { Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { isTermKind } from "@/lib/music/vocabulary";
import { wishIdOf } from "@/lib/query/criterion";
import { editsOf } from "./edits";
import { likeliest, type Phrase } from "./encoder/decode";
import type { Encoded } from "./encoder/encoder";
import { type Kind, type PhraseRole, ROLES } from "./encoder/labels";
import { addsOfEntities } from "./entity-edits";
import type { Knowledge } from "./knowledge";
import { readLocally } from "./local-reading";
import { isPointer } from "./references/pointers";
import { isRuledOut, oddsOfAny, RULED_OUT, WANTED } from "./roles";

/** The odds of the other side from which the listener is asked. Playing what was ruled out is the worst mistake. */
const IN_DOUBT = { served: 0.1, other: 0.3 };
const SUBJECTS: Kind[] = ["artist", "genre", "performer"];
const KEPT_IN = ROLES.filter((role) => !RULED_OUT.includes(role));

/** The local reading, or one question where the encoder is unsure of a ban. Each button is a whole reading. */
export function readOrAsk(encoded: Encoded, knowledge: Knowledge): Understanding {
  const reading = (phrases: Phrase[]): Understanding => readLocally({ ...encoded, phrases }, knowledge);
  const { phrases } = encoded;
  const likely = reading(phrases);
  const doubted = phrases.find(isInDoubt);
  // A button cannot follow a link.
  const canAsk = ["recommend", "feedback", "allow"].includes(likely.intent) && likely.preferences.links.length === 0;
  if (!doubted || !canAsk) return likely;

  const actionAs = (side: PhraseRole[]): Action => {
    const read = reading(phrases.map((own) => (own === doubted ? { ...own, role: likeliest(own.roles, side) } : own)));
    const [lifted] = read.intent === "allow" ? addsOfEntities(read) : [];
    if (lifted) return { type: "allow", wishId: wishIdOf(lifted) };
    const edits = editsOf(read, [], knowledge.memory).slice(0, MOST_EDITS);
    return edits.length > 0 ? { type: "edit", edits } : { type: "more" };
  };
  const question = {
    text: `Just to be sure about “${doubted.text}”: shall I keep that in, or leave it out?`,
    choices: [
      { label: "Keep it in", action: actionAs(KEPT_IN) },
      { label: "Leave it out", action: actionAs(RULED_OUT) },
    ],
  };
  return { ...reading(phrases.filter((own) => own !== doubted)), intent: "clarify", question };
}

function isInDoubt(phrase: Phrase): boolean {
  const { kind } = phrase;
  const matters = isName({ type: kind }) || isTermKind(kind) || isPointer(phrase);
  const isServed = SUBJECTS.includes(kind) && phrase.role === "want";
  const odds = oddsOfAny(phrase, isRuledOut(phrase) ? [...WANTED, "allow"] : RULED_OUT);
  return matters && odds >= IN_DOUBT[isServed ? "served" : "other"];
}
