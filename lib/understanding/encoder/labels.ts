import { TERM_KINDS } from "@/lib/music/vocabulary";

// All that the encoder can say. training/README.md explains each label.

const words = <const T extends string>(list: T): Split<T>[] => list.split(" ") as Split<T>[];
type Split<T extends string> = T extends `${infer First} ${infer Rest}` ? First | Split<Rest> : T;

export const ACTS = words(
  "narrow add new correct opinion edit ask why thanks greeting help undo restart offtopic noise foreign",
);
export type Act = (typeof ACTS)[number];

export const ROLES = words(
  "want like more less avoid block mention allow drop by partner ask praise dislike keep remove swap move",
);
export type PhraseRole = (typeof ROLES)[number];

const POINTS = words(
  "first second third nth middle last second-last first-two last-two oldest newest calmest liveliest that playing all rest described very-first",
);
const BOUNDS = words("under over about between");

/** The values that are not the vocabulary's. */
export const VALUES = {
  era: words("in early mid late before after since until around last ago this-year last-year recent modern old"),
  count: words("number one couple few many playlist"),
  length: BOUNDS,
  tempo: BOUNDS,
  shift: words(
    "calmer livelier darker brighter older newer shorter longer obscurer better-known opposite forerunners heirs",
  ),
  option: words(
    "obscure familiar deep-cuts new-to-me surprise early-work late-work others very-close loosely same-style same-voice same-mood same-energy same-era same-lyrics same-instruments owned not-owned most-played forgotten albums recurring",
  ),
  shape: words("build wind-down peak steady oldest-first newest-first journey shuffle"),
  song: POINTS,
  performer: POINTS,
  answer: words("first previous two-back"),
  field: words("era genre mood place language voice tempo length activity"),
  fact: words("year album length genre artist meaning credits start difference tracklist playlist other"),
  position: words("start end nth before after"),
};
export type ValueOf<K extends keyof typeof VALUES> = (typeof VALUES)[K][number];

/** The value of a term that the vocabulary lacks. */
export const OTHER = "other";

export const NAME_KINDS = words("artist track album soundtrack");
export const KINDS = [
  ...NAME_KINDS,
  ...TERM_KINDS,
  ...words("count length tempo duration shift option shape song performer answer field fact position title lyric wish"),
];
export type Kind = (typeof KINDS)[number];

/** Outside any phrase, then for each kind the first word of one and a further word. */
export const TAGS = ["outside", ...KINDS.flatMap((kind) => [`${kind} first`, `${kind} further`])];

export function isNameKind(kind: Kind): boolean {
  return NAME_KINDS.some((other) => other === kind);
}
