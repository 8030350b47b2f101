import type { Memory } from "@/lib/contracts/memory";
import type { Reference, Span, Stance } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import type { Cues } from "../cues";
import { Line } from "../line";
import type { Survey } from "../survey";
import { tokenize } from "../tokens";
import { inFocus, type Pointer } from "./pointers";

/** Says what the listener wants done with each pointer's tracks. */
export function toReferences(survey: Survey, memory: Memory, cues: Cues): Reference[] {
  const { text, named, mentions, preferences } = survey;
  const isQuestion = named.has(cues.conversation.intents.explain) || named.has(cues.conversation.intents.identify);
  // In "I love Weezer, more by them", "them" is Weezer. Beside a link, "this" is the link.
  const ownSubjectAt = preferences.links.length > 0 ? -1 : (mentions.find(isName)?.span[0] ?? Infinity);
  const pointers = survey.pointers.filter(({ vague, span }) => !vague || span[0] < ownSubjectAt);
  if (isQuestion && pointers.length === 0 && ownSubjectAt === Infinity) return [impliedTarget(text, memory)];

  let antecedent: Pointer | null = null;
  return pointers.map((pointer) => {
    if (!pointer.vague) antecedent = pointer;
    const { span } = pointer;
    const trackIds = (antecedent ?? pointer).tracks.map((track) => track.id);
    const stance = isQuestion ? "ask" : stanceOf(span, survey, cues);
    const phrase = text.slice(...span);
    const isPerson = stance === "similar" && !pointer.plural && new Line(tokenize(phrase)).has(cues.references.person);
    return {
      text: phrase,
      span,
      trackIds,
      stance,
      ...(pointer.plural && { plural: true }),
      ...(isPerson && { person: true }),
    };
  });
}

function stanceOf(span: Span, { text, line }: Survey, cues: Cues): Stance {
  const { stances, artist } = cues.references;
  const here = line.stretchAt(span);
  const meansArtist = new Line(tokenize(text.slice(...span))).has(artist) || line.fits(here, stances.byArtist);
  if (line.fits(here, stances.dislike)) return meansArtist ? "avoid-artist" : "dislike";
  if (line.fits(here, stances.similar)) return "similar";
  if (line.fits(here, stances.praise)) return "praise";
  return meansArtist ? "same-artist" : "similar";
}

/** A bare "why?" asks about the track in focus. */
function impliedTarget(text: string, memory: Memory): Reference {
  const track = inFocus(memory);
  return { text, span: [0, text.length], trackIds: track ? [track.id] : [], stance: "ask" };
}
