import type { Span } from "@/lib/contracts/understanding";
import type { Act, Kind, PhraseRole } from "@/lib/understanding/encoder/labels";

/** A message with what is known of it. A list holds the labels that may be right, and an empty one says nothing. */
export type Example = {
  text: string;
  acts: Act[];
  phrases: { span: Span; kinds: Kind[]; roles: PhraseRole[]; value?: string }[];
  /** The kinds whose phrases are all listed. Any other word may belong to a phrase of another kind. */
  complete: readonly Kind[];
};
