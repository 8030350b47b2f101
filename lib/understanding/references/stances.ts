import type { Reference, Stance } from "@/lib/contracts/understanding";
import type { Cues } from "../cues";
import { Line } from "../line";
import { tokenize } from "../tokens";
import type { Pointer } from "./pointers";

type Setting = { text: string; line: Line; cues: Cues; firstName: number; isQuestion: boolean };

/** Says what the listener wants done with each pointer's tracks. */
export function toReferences(pointers: readonly Pointer[], setting: Setting): Reference[] {
  const references: Reference[] = [];
  let antecedent: Pointer | null = null;
  for (const pointer of pointers) {
    // In "I love Weezer, more by them", "them" is Weezer.
    if (pointer.vague && pointer.span[0] > setting.firstName) continue;
    if (!pointer.vague) antecedent = pointer;
    const { tracks } = antecedent ?? pointer;
    const text = setting.text.slice(...pointer.span);
    const stance = stanceOf(pointer, text, setting);
    references.push({ text, span: pointer.span, trackIds: tracks.map((track) => track.id), stance });
  }
  return references;
}

function stanceOf({ span }: Pointer, phrase: string, { line, cues, isQuestion }: Setting): Stance {
  if (isQuestion) return "ask";
  const { stances, artist } = cues.references;
  const here = line.stretchAt(span);
  const meansArtist = new Line(tokenize(phrase)).has(artist) || line.fits(here, stances.byArtist);
  if (line.fits(here, stances.dislike)) return meansArtist ? "avoid-artist" : "dislike";
  if (line.fits(here, stances.similar)) return "similar";
  if (line.fits(here, stances.praise)) return "praise";
  return meansArtist ? "same-artist" : "similar";
}
