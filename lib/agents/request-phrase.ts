import type { Brief } from "@/lib/contracts/brief";
import type { EntityType, Wish } from "@/lib/contracts/wish";
import { wished } from "@/lib/memory/brief";
import { band, nameOfWish } from "@/lib/memory/chips";
import { EARLIEST_YEAR, LATEST_YEAR } from "@/lib/music/eras";
import { allOf, numberWord } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";

/** `isMore` when the same request has been answered before. */
export type Asked = { brief: Brief; count: number; vocabulary: Vocabulary; isMore?: boolean };
/** Words that follow "three tracks", and the types of wish that they speak of. */
export type Qualifier = { text: string; types: EntityType[] };

const PERIODS = { early: "early", late: "later" };

/** The request in one phrase: "three sad shoegaze tracks from the 1990s, with female vocals". */
export function describeRequest(asked: Asked, qualifiers = qualifiersOf(asked)): string {
  const songs = songsOf(asked);
  const named = namesOf(songs, asked.vocabulary);
  const others = asked.count - songs.length;
  if (songs.length > 0 && others === 0) return named;
  const tracks = `${tracksPhrase(others, asked)} ${listQualifiers(qualifiers)}`.trim();
  return songs.length > 0 ? `${named}, then ${tracks}` : tracks;
}

export function listQualifiers(qualifiers: Qualifier[]): string {
  return qualifiers.map(({ text }) => text).join(", ");
}

export function qualifiersOf(asked: Asked): Qualifier[] {
  const { brief, vocabulary } = asked;
  const names = (type: EntityType): string => namesOf(wishesOf(brief, type), vocabulary);
  const songs = songsOf(asked);
  const anchored = brief.anchors.map(({ wish }) => wish).filter((wish) => !songs.includes(wish));
  const wanted = (type: EntityType): Wish[] => anchored.filter((wish) => wish.type === type && wish.role === "want");
  const seeds = anchored.filter(({ type, role }) => role !== "want" || type === "track");
  const like = brief.dials.likeness?.closeness === "loose" ? "loosely in the vein of" : "in the vein of";
  const blends = namesOf(
    [...wishesOf(brief, "genre"), ...wishesOf(brief, "theme")].filter(({ role }) => role === "blend"),
    vocabulary,
  );
  const makeUp = [
    brief.constraints.vocals === "none" ? "" : names("voice"),
    names("instrument"),
    blends && `a touch of ${blends}`,
  ];
  const tinges = knownMoods(brief, vocabulary).filter(({ role }) => role === "blend");
  const subjects = wishesOf(brief, "theme").filter(({ role }) => role !== "blend");
  const eras = allOf(wishesOf(brief, "era").map((wish) => eraName(wish, vocabulary)));
  const occasion = wishesOf(brief, "activity")
    .filter(({ value }) => vocabulary.find("activity", value))
    .slice(-1);

  const rows: [lead: string, words: string, types: EntityType[]][] = [
    ["by", namesOf(wanted("artist"), vocabulary), ["artist"]],
    ["from", namesOf(wanted("album"), vocabulary) || (brief.dials.soundtrack ?? ""), ["album"]],
    [wanted("artist").length > 0 ? `or ${like}` : like, namesOf(seeds, vocabulary), ["artist", "track", "album"]],
    ["in", songs.length > 0 && anchored.length === 0 ? "the same vein" : "", []],
    ["on the", tinges.length > 0 ? `${namesOf(tinges, vocabulary)} side` : "", ["mood"]],
    ["about", namesOf(subjects, vocabulary), ["theme"]],
    ["from", [names("place"), eras].filter(Boolean).join(" in "), ["place", "era"]],
    ["sung in", names("language"), ["language"]],
    ["with", allOf(makeUp.filter(Boolean)), ["voice", "instrument", "genre"]],
    ["for", namesOf(occasion, vocabulary), ["activity"]],
    ["likely", brief.dials.newToMe ? "new to you" : "", []],
  ];
  return rows.flatMap(([lead, words, types]) => (words ? { text: `${lead} ${words}`, types } : []));
}

/** The songs asked for by name, where there is room for them all. */
function songsOf({ brief, count }: Asked): Wish[] {
  const songs = brief.anchors.map(({ wish }) => wish).filter(({ type, role }) => type === "track" && role === "want");
  return songs.length <= count ? songs : [];
}

function tracksPhrase(count: number, { brief, vocabulary, isMore }: Asked): string {
  const { obscurity, energy, valence, period, deepCuts, surprise } = brief.dials;
  const moods = knownMoods(brief, vocabulary).filter(({ role }) => role !== "blend");
  const genres = wishesOf(brief, "genre").filter(({ role }) => role !== "blend");
  const style = namesOf(genres, vocabulary);
  const noun = `${deepCuts ? "deep cut" : "track"}${count === 1 ? "" : "s"}`;
  const adjectives = [
    surprise && "unexpected",
    band(obscurity, "well-known", null, "lesser-known"),
    isMore ? band(energy, "calm", "mid-paced", "lively") : band(energy, "calmer", "mid-paced", "livelier"),
    isMore ? band(valence, "dark", null, "bright") : band(valence, "darker", null, "brighter"),
    ...moods.map((mood) => nameOfWish(mood, vocabulary)),
    brief.constraints.vocals === "none" && "instrumental",
  ];
  return [
    numberWord(count),
    isMore && "more",
    adjectives.filter(Boolean).join(", "),
    period && brief.constraints.onlyArtists.length > 0 && PERIODS[period],
    wished(brief, "quality").includes("live") && "live",
    style.endsWith(" music") ? `${noun} of ${style}` : `${style} ${noun}`.trim(),
  ]
    .filter(Boolean)
    .join(" ");
}

function eraName(era: Wish, vocabulary: Vocabulary): string {
  if (era.years && era.years.from <= EARLIEST_YEAR) return `${era.years.to} or earlier`;
  if (era.years && era.years.to >= LATEST_YEAR) return `${era.years.from} or later`;
  return nameOfWish(era, vocabulary).replace(/^(?=\d{3}0s)/, "the ");
}

/** A model may record any word as a mood, and no track can be shown to have an unknown one. */
function knownMoods(brief: Brief, vocabulary: Vocabulary): Wish[] {
  return wishesOf(brief, "mood").filter(({ value }) => vocabulary.find("mood", value));
}

function wishesOf(brief: Brief, type: EntityType): Wish[] {
  return brief.wishes.filter((wish) => wish.type === type);
}

function namesOf(wishes: Wish[], vocabulary: Vocabulary): string {
  return allOf(wishes.map((wish) => nameOfWish(wish, vocabulary)));
}
