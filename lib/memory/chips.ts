import { type Dials, dialsSchema, type Topic } from "@/lib/contracts/memory";
import type { Chip } from "@/lib/contracts/turn";
import { isName, type Wish, wishId } from "@/lib/contracts/wish";
import { describeWork } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";

/** The word for where a dial stands. One step in from either end is the middle, so "slower" never reads as "livelier". */
export function band(level: number | null, low: string, middle: string | null, high: string): string | null {
  return level === null ? null : level < 0.4 ? low : level > 0.65 ? high : middle;
}

const DIAL_LABELS: Record<string, (dials: Dials) => string | null> = {
  obscurity: ({ obscurity }) => band(obscurity, "well known", "half known", "little known"),
  energy: ({ energy }) => band(energy, "low energy", "medium energy", "high energy"),
  valence: ({ valence }) => band(valence, "on the darker side", "neither dark nor bright", "on the brighter side"),
  period: ({ period }) => period && (period === "early" ? "early work" : "later work"),
  soundtrack: ({ soundtrack }) => soundtrack && `from ${soundtrack}`,
  deepCuts: ({ deepCuts }) => (deepCuts ? "deep cuts" : null),
  newToMe: ({ newToMe }) => (newToMe ? "new to you" : null),
  surprise: ({ surprise }) => (surprise ? "a surprise" : null),
};

type Wording = Partial<Record<Wish["type"], string>>;
const WANTING: Wording = {
  artist: "by",
  album: "from",
  activity: "for",
  place: "from",
  language: "in",
  theme: "about",
};
const AVOIDING: Wording = {
  mood: "nothing",
  activity: "nothing for",
  era: "nothing from",
  album: "nothing from",
  place: "nothing from",
  language: "nothing in",
  theme: "nothing about",
};

/** What a wish is about, in words: "The Beatles", "working out", "“Roads” by Portishead". */
export function nameOfWish(wish: Wish, vocabulary: Vocabulary): string {
  if (wish.type === "artist") return wish.value;
  if (wish.type === "track" || wish.type === "album") return describeWork({ title: wish.value, artist: wish.artist });
  return vocabulary.label(wish.type, wish.value);
}

export function labelOfWish(wish: Wish, vocabulary: Vocabulary): string {
  const name = nameOfWish(wish, vocabulary);
  if (wish.role === "avoid") return `${AVOIDING[wish.type] ?? "no"} ${name}`;
  if (wish.role === "like" && isName(wish)) return `like ${name}`;
  if (wish.role === "blend") return wish.type === "mood" ? `on the ${name} side` : `a touch of ${name}`;
  return [WANTING[wish.type], name].filter(Boolean).join(" ");
}

export function chipsOf({ wishes, dials, avoids }: Topic, vocabulary: Vocabulary): Chip[] {
  const chip = (wish: Wish, kind: Chip["kind"], label = labelOfWish(wish, vocabulary)): Chip => ({
    id: chipId(wish),
    label,
    kind,
  });
  return [
    ...wishes.map((wish) => chip(wish, wish.role === "like" && isName(wish) ? "seed" : "wish")),
    ...Object.entries(DIAL_LABELS).flatMap(([dial, labelOf]): Chip[] => {
      const label = labelOf(dials);
      return label ? [{ id: `dial:${dial}`, label, kind: "dial" }] : [];
    }),
    ...dials.less.map((wish) => chip(wish, "dial", `less ${nameOfWish(wish, vocabulary)}`)),
    ...avoids.map((wish) => chip(wish, "avoid")),
  ];
}

export function withoutChip({ wishes, dials, avoids }: Topic, id: string): Topic {
  const stays = (wish: Wish): boolean => chipId(wish) !== id;
  const keptDials = Object.entries({ ...dials, less: dials.less.filter(stays) }).filter(
    ([dial]) => `dial:${dial}` !== id,
  );
  return {
    wishes: wishes.filter(stays),
    dials: dialsSchema.parse(Object.fromEntries(keptDials)),
    avoids: avoids.filter(stays),
  };
}

function chipId(wish: Wish): string {
  return `${wish.role}:${wishId(wish)}`;
}
