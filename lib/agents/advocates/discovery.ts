import { FAMOUS, LITTLE_KNOWN, popularityAt } from "@/lib/music/popularity";
import { anyOf } from "@/lib/music/prose";
import { DEEP_CUT } from "@/lib/music/track";
import { onlyFrom, seedsOf, wantedLevel, wants } from "@/lib/query/kinds";
import type { Candidate } from "@/lib/ranking/candidate";
import type { Ranker } from "@/lib/ranking/ranker";
import { isByNamed } from "@/lib/ranking/scores";
import WEIGHTS from "@/lib/ranking/weights.json";
import { genreOf } from "../wording/talking-points";
import type { Character, Weakness } from "./advocate";

/** An artist this far from the wanted popularity is worth an objection. */
const POPULARITY_GAP = 0.2;
/** Below this, a likeness to the seed rests on little more than a broad genre. */
const THIN_KINSHIP = 0.5;

const KIN_LINES = [
  (artist: string, seed: string): string => `I would go straight from ${seed} to ${artist}`,
  (artist: string, seed: string): string => `${artist} and ${seed} are family`,
  (artist: string, seed: string): string => `Follow the trail from ${seed} and you reach ${artist}`,
];
const OTHER_LINES = [
  (artist: string): string => `I would make room for ${artist}`,
  (artist: string): string => `Do not overlook ${artist}`,
  (artist: string): string => `My money is on ${artist}`,
];
const UNSUNG_LINES = [
  (artist: string): string => `Too few people know ${artist}`,
  (artist: string): string => `${artist} should be far better known`,
  (artist: string): string => `This may well be a first meeting with ${artist}`,
];

/** Argues for kinship with the seed, and for what the listener has not heard. */
export const discovery: Character = {
  agent: "discovery",
  role: "You are Discovery. You care about true kinship with what the listener named, and about music that they have not heard yet. Object to picks that are related only on paper, and to famous ones when something less known was asked for.",

  // With no seed to follow and no wish either way, Discovery speaks for the lesser known.
  favours: ({ track }, { brief }) =>
    brief.anchors.length === 0 && !wants(brief, "obscurity")
      ? WEIGHTS.nudges.unsung * (1 - (track.popularity ?? 1))
      : 0,

  argueFor(candidate, ranker, position) {
    const { track, kin, lead } = candidate;
    const because = track.sound ? `: ${track.sound}.` : ".";
    if (isByNamed(track, ranker.brief)) {
      if ((track.standing ?? 1) <= DEEP_CUT)
        return `A deep cut${track.album ? ` from ${track.album}` : ""} that the hits overshadow.`;
      return `It shows the ${track.moods[0] ?? genreOf(candidate, ranker) ?? "other"} side of ${track.artist}.`;
    }
    if (kin?.stated) return `${KIN_LINES[position % KIN_LINES.length]?.(track.artist, kin.seed)}${because}`;
    if (kin) return `${track.artist} and ${kin.seed} meet in ${genreOf(candidate, ranker) ?? "style"}${because}`;
    if (lead) return `The planner's hunch checks out${because}`;
    if ((track.popularity ?? 1) <= LITTLE_KNOWN)
      return `${UNSUNG_LINES[position % UNSUNG_LINES.length]?.(track.artist)}${because}`;
    return `${OTHER_LINES[position % OTHER_LINES.length]?.(track.artist)}${because}`;
  },

  weaknessesOf: (candidate, ranker) =>
    onlyFrom(ranker).length > 0
      ? [obviousHit(candidate, ranker)]
      : [thinKinship(candidate, ranker), wrongFame(candidate, ranker)],
};

function thinKinship({ track, kin, lead, scores }: Candidate, ranker: Ranker): Weakness | false {
  const seeds = seedsOf(ranker.brief).map(({ artist }) => artist.name);
  if (seeds.length === 0 || kin?.stated || lead || scores.kinship === 1) return false;
  return {
    text: `No source ties ${track.artist} to ${anyOf(seeds)} directly.`,
    severity:
      scores.kinship < THIN_KINSHIP || ranker.plan.discovery.scope === "narrow"
        ? 0.7
        : ranker.plan.weights.fit + ranker.plan.weights.novelty > 0.4
          ? 0.3
          : 0.5,
  };
}

function wrongFame({ track }: Candidate, { brief, plan }: Ranker): Weakness | false {
  if (track.popularity === null) return false;
  const gap = track.popularity - popularityAt(plan.discovery.obscurity);
  const asked = wants(brief, "obscurity") || wants(brief, "newToMe");
  if (gap >= POPULARITY_GAP && track.popularity >= FAMOUS) {
    const text = asked
      ? `${track.artist} is a big name, and the wish was for something less known.`
      : `Everyone has heard ${track.artist} already.`;
    return { text, severity: asked ? 0.8 : 0.35 };
  }
  return (
    asked &&
    gap <= -2 * POPULARITY_GAP && {
      text: `${track.artist} is too obscure for someone who wants familiar names.`,
      severity: 0.7,
    }
  );
}

function obviousHit({ track }: Candidate, { brief }: Ranker): Weakness | false {
  const wantsDepth = wants(brief, "deepCuts") || (wantedLevel(brief, "obscurity") ?? 0) > 0.5;
  return (
    track.standing === 1 && {
      text: `The most obvious song by ${track.artist} there is.`,
      severity: wantsDepth ? 0.8 : 0.2,
    }
  );
}
