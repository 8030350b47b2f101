import { seedsOf } from "@/lib/memory/brief";
import { FAMOUS, LITTLE_KNOWN } from "@/lib/music/popularity";
import { anyOf } from "@/lib/music/prose";
import { DEEP_CUT } from "@/lib/music/track";
import type { Candidate } from "../evidence/assess";
import type { Case } from "../evidence/case";
import { genreOf } from "../evidence/talking-points";
import type { Character, Weakness } from "./advocate";

/** An artist this far from the wanted popularity is worth an objection. */
const POPULARITY_GAP = 0.2;
/** Below this, a likeness to the seed rests on little more than a broad genre. */
const THIN_KINSHIP = 0.5;
/** With no seed to follow and no wish either way, Discovery speaks for the lesser known. */
const UNSUNG_BONUS = 0.45;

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
  leaning: { fit: 0.8, kinship: 1.4, novelty: 1.6, standing: 0.6, taste: 1 },
  role: "You are Discovery. You care about true kinship with what the listener named, and about music that they have not heard yet. Object to picks that are related only on paper, and to famous ones when something less known was asked for.",

  favours: ({ track }, { brief }) =>
    brief.anchors.length === 0 && brief.dials.obscurity === null ? UNSUNG_BONUS * (1 - (track.popularity ?? 1)) : 0,

  argueFor({ track, kin, lead }, brought, position) {
    const because = track.sound ? `: ${track.sound}.` : ".";
    if (brought.brief.anchors.some(({ wish, artist }) => wish.role === "want" && artist.id === track.artistId)) {
      if ((track.standing ?? 1) <= DEEP_CUT)
        return `A deep cut${track.album ? ` from ${track.album}` : ""} that the hits overshadow.`;
      return `It shows the ${track.moods[0] ?? genreOf(track, brought) ?? "other"} side of ${track.artist}.`;
    }
    if (kin?.stated) return `${KIN_LINES[position % KIN_LINES.length]?.(track.artist, kin.seed)}${because}`;
    if (kin) return `${track.artist} and ${kin.seed} meet in ${genreOf(track, brought) ?? "style"}${because}`;
    if (lead) return `The planner's hunch checks out${because}`;
    if ((track.popularity ?? 1) <= LITTLE_KNOWN)
      return `${UNSUNG_LINES[position % UNSUNG_LINES.length]?.(track.artist)}${because}`;
    return `${OTHER_LINES[position % OTHER_LINES.length]?.(track.artist)}${because}`;
  },

  weaknessesOf: (candidate, brought) =>
    brought.brief.constraints.onlyArtists.length > 0
      ? [obviousHit(candidate, brought)]
      : [thinKinship(candidate, brought), wrongFame(candidate, brought)],
};

function thinKinship({ track, kin, lead, criteria }: Candidate, brought: Case): Weakness | false {
  const seeds = seedsOf(brought.brief).map(({ artist }) => artist.name);
  if (seeds.length === 0 || kin?.stated || lead || criteria.kinship === 1) return false;
  return {
    text: `No source ties ${track.artist} to ${anyOf(seeds)} directly.`,
    severity:
      criteria.kinship < THIN_KINSHIP || brought.brief.dials.likeness?.closeness === "exact"
        ? 0.7
        : brought.plan.weights.fit + brought.plan.weights.novelty > 0.4
          ? 0.3
          : 0.5,
  };
}

function wrongFame({ track }: Candidate, { brief, target }: Case): Weakness | false {
  if (track.popularity === null) return false;
  const gap = track.popularity - target.popularity;
  const asked = brief.dials.obscurity !== null || brief.dials.newToMe;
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

function obviousHit({ track }: Candidate, { brief }: Case): Weakness | false {
  const wantsDepth = brief.dials.deepCuts || (brief.dials.obscurity ?? 0) > 0.5;
  return (
    track.standing === 1 && {
      text: `The most obvious song by ${track.artist} there is.`,
      severity: wantsDepth ? 0.8 : 0.2,
    }
  );
}
