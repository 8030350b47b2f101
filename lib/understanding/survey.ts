import type { Memory } from "@/lib/contracts/memory";
import type { Preferences } from "@/lib/contracts/understanding";
import type { Cues } from "./cues";
import { hasTopic } from "./flow";
import type { Knowledge } from "./knowledge";
import { findLimits, findUnread } from "./limits";
import { Line, type Unit } from "./line";
import { inTextOrder, type Mention, maskOf } from "./mention";
import { findNames } from "./names/find-names";
import { findSoundtrack } from "./names/soundtracks";
import { findUnplaced, readPreferences } from "./preferences";
import { findDescribed } from "./references/described";
import { withDiscussed } from "./references/discussed";
import { findPointers, type Pointer } from "./references/pointers";
import { findTerms } from "./terms/find-terms";
import { findOccasions } from "./terms/occasions";
import { overlap, tokenize } from "./tokens";

/** All that a message holds, before asking what is wanted of it. */
export type Survey = {
  text: string;
  mentions: Mention[];
  pointers: Pointer[];
  preferences: Preferences;
  /** The message with only its names masked. */
  named: Line;
  /** The message with everything above masked. */
  line: Line;
};

/** Each step masks what it has read, so "No Doubt" negates nothing and "the 70s one" asks for no decade. */
export function survey(text: string, memory: Memory, knowledge: Knowledge): Survey {
  const { cues, lexicon } = knowledge;
  const tokens = tokenize(text);
  const limits = findLimits(text);
  const typed = new Line(tokens).masked(limits.map(({ span }) => ({ key: "#read", span })));
  const soundtrack = findSoundtrack(text, typed, knowledge);
  const names = withDiscussed(findNames(text, tokens, memory, knowledge), typed, memory, cues).filter(
    ({ span }) => ![...limits, ...(soundtrack ? [soundtrack] : [])].some((other) => overlap(span, other.span)),
  );
  const named = typed.masked([...names.map(maskOf), ...(soundtrack ? [{ key: "#read", span: soundtrack.span }] : [])]);

  const pointers = findPointers(named, memory, cues);
  const { preferences, rest } = readPreferences(text, named.masked(pointers.map(asMask)), cues, hasTopic(memory));
  const found = withOccasions(text, rest, [...names, ...findTerms(rest, lexicon, cues, knowledge.thisYear())], cues);
  const described = findDescribed(rest.masked(found.map(maskOf)), found, { ...knowledge, memory });
  const line = rest.masked([...found.map(maskOf), ...described.map(asMask)]);
  return {
    text,
    mentions: stillStanding(found, line),
    pointers: inTextOrder([...pointers, ...described]),
    preferences: {
      ...preferences,
      adjustments: [...preferences.adjustments, ...(hasTopic(memory) ? findUnplaced(text, line, cues) : [])],
      limits: [...limits, ...(found.length > 0 ? findUnread(text, line, cues) : [])],
      kindred: names.length === 0 && named.has(cues.preferences.marks.kindred),
      soundtrack: soundtrack?.title ?? null,
    },
    named,
    line,
  };
}

/** A request with no known word is left whole, to be matched by its meaning. */
function withOccasions(text: string, line: Line, mentions: readonly Mention[], cues: Cues): Mention[] {
  const lacksOccasion = mentions.length > 0 && !mentions.some(({ type }) => type === "activity");
  const occasions = lacksOccasion ? findOccasions(text, line.masked(mentions.map(maskOf)), cues) : [];
  return inTextOrder([...mentions, ...occasions]);
}

function asMask({ span }: Pointer): Unit {
  return maskOf({ type: "reference", span });
}

/** The mentions that no reference has swallowed. */
function stillStanding(mentions: readonly Mention[], line: Line): Mention[] {
  const standing = new Set(line.units.map(({ key, span }) => `${key}${span[0]}`));
  return mentions.filter((mention) => standing.has(`${maskOf(mention).key}${mention.span[0]}`));
}
