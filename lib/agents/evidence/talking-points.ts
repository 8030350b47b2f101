import { seedsOf, wished } from "@/lib/memory/brief";
import { LITTLE_KNOWN } from "@/lib/music/popularity";
import { allOf } from "@/lib/music/prose";
import { DEEP_CUT, type Track } from "@/lib/music/track";
import type { Term } from "@/lib/music/vocabulary";
import type { Candidate } from "./assess";
import type { Case } from "./case";
import { energyWord } from "./facts";
import { termsOf } from "./target";

/** A track's energy answers a wish when it is within this of it. */
const ENERGY_MARGIN = 0.22;
const VAGUE_THEMES = ["storytelling", "music", "identity"];

const UNSUNG = ["lies well off the beaten path", "has flown under most people's radar", "is one for the crate diggers"];
const DEEP = ["is a deep cut that casual listeners miss", "hides behind the hits", "rewards digging past the singles"];
/** Ways to say that a track suits an activity, whose label follows. Each has to read well before any label of its kind. */
const SUITS = {
  restful: ["is still and wordless enough for", "has no voice to disturb", "stays quiet enough for"],
  wordless: ["has no words to distract you from", "leaves your head free for", "keeps voices out of the way of"],
  driving: ["has the drive for", "has the energy for", "is lively enough for"],
  gentle: ["stays gentle enough for", "is unhurried enough for", "has the calm for"],
  easy: ["moves at the right pace for", "sets a good tempo for", "is neither too fast nor too slow for"],
};
/** An activity up to this energy is rest, and not work that words would distract from. */
const RESTFUL = 0.2;

/** The genre to call a track by: the one asked for or shared with the seed, else the first that is not a broad family. */
export function genreOf(track: Track, { target, vocabulary }: Case): string | undefined {
  const wanted = [...target.blends, ...target.genres];
  const relevance = (genre: string): number =>
    Math.max(0, ...wanted.map(([name, weight]) => (vocabulary.isKindOf(genre, name) ? weight : 0)));
  const exactness = (genre: string): number =>
    vocabulary.find("genre", genre) ? Math.min(2, vocabulary.lineage(genre).size) / 10 : -0.5;
  const isAsked = (genre: string): number =>
    Number(target.genres.get(genre) === 1 && vocabulary.lineage(genre).size > 1);
  const worth = (genre: string): number => relevance(genre) + exactness(genre) + isAsked(genre);
  const [best] = track.genres.toSorted((a, b) => worth(b) - worth(a));
  return best && vocabulary.label("genre", best);
}

/** Up to two words for how a track feels, the wanted ones first. */
export function feelOf(track: Track, brought: Case): string[] {
  const { target } = brought;
  if (track.moods.length === 0) return track.energy === null ? [] : [energyWord(track.energy)];
  const genre = genreOf(track, brought) ?? "";
  return track.moods
    .filter((mood) => !isSaidBy(genre, mood))
    .toSorted((a, b) => (target.moods.get(b) ?? 0) - (target.moods.get(a) ?? 0))
    .slice(0, 2);
}

/** "Dream pop" says dreamy already, and "neo-psychedelia" psychedelic. */
function isSaidBy(genre: string, mood: string): boolean {
  return genre.toLowerCase().includes(mood.replace(/(?<=.{4})(?:y|ic|able)$/, ""));
}

/** How a track answers the request, most telling first, each to follow "it". Every one rests on a source's fact. */
export function answersOf(candidate: Candidate, brought: Case, position = 0): string[] {
  const { track } = candidate;
  const { brief, requirements, vocabulary } = brought;
  const occasion = termsOf(brief, vocabulary, "activity").at(-1);
  const subjects = track.themes
    .filter((theme) => !VAGUE_THEMES.includes(theme))
    .map((theme) => vocabulary.label("theme", theme));
  const points = [
    ...requirements.map(({ met, praise }) => met(track) && praise?.(track)),
    occasion !== undefined && suitsActivity(track, occasion, position),
    brief.constraints.vocals === "none" && "has no vocals",
    echoOfSeed(track, brought),
    brief.dials.energy !== null &&
      track.energy !== null &&
      isNear(track.energy, brief.dials.energy) &&
      paceOf(brief.dials.energy),
    track.energy !== null && track.energy < 0.6 && avoidedForce(brought),
    (track.standing ?? 1) <= DEEP_CUT && DEEP[position % DEEP.length],
    (brief.dials.obscurity ?? 0) > 0.5 && (track.popularity ?? 1) <= LITTLE_KNOWN && UNSUNG[position % UNSUNG.length],
    track.knownFrom !== null && brief.dials.soundtrack === null && `turns up in ${track.knownFrom}`,
    subjects.length > 0 &&
      wished(brief, "theme", "want").length === 0 &&
      !track.instrumental &&
      `is a song about ${allOf(subjects)}`,
  ];
  return points.filter((point) => typeof point === "string");
}

function suitsActivity(track: Track, activity: Term, position: number): string | false {
  const say = (ways: string[]): string => `${ways[position % ways.length]} ${activity.label ?? activity.name}`;
  const { energy } = activity;
  const isWordless = activity.vocals === "none" && track.instrumental;
  if (energy === undefined || track.moods.some((mood) => activity.clashes.includes(mood))) return false;
  if (isWordless && energy > RESTFUL) return say(SUITS.wordless);
  if (track.energy === null || !isNear(track.energy, energy)) return false;
  if (isWordless) return say(SUITS.restful);
  return say(energy >= 0.7 ? SUITS.driving : energy <= 0.35 ? SUITS.gentle : SUITS.easy);
}

function echoOfSeed(track: Track, { brief }: Case): string | false {
  for (const song of seedsOf(brief).flatMap(({ wish, tracks }) => (wish.type === "track" ? tracks.slice(0, 1) : []))) {
    if (song.id === track.id) continue;
    const mood = track.moods.find((own) => song.moods.includes(own));
    if (mood) return `shares the ${mood} side of “${song.title}”`;
    if (track.energy !== null && song.energy !== null && Math.abs(track.energy - song.energy) < 0.1)
      return `matches the energy of “${song.title}”`;
  }
  return false;
}

function avoidedForce({ brief, vocabulary }: Case): string | false {
  const unwanted = [...brief.constraints.avoids, ...brief.dials.less].filter(({ type }) => type === "mood");
  const forceful = unwanted.find(({ value }) => (vocabulary.find("mood", value)?.energy ?? 0) >= 0.7);
  return forceful !== undefined && `never gets ${forceful.value}`;
}

function paceOf(energy: number): string {
  return energy < 0.4 ? "keeps the pace right down" : energy > 0.65 ? "keeps the energy high" : "holds a middling pace";
}

function isNear(energy: number, wanted: number): boolean {
  return Math.abs(energy - wanted) <= ENERGY_MARGIN;
}
