import { mean } from "@/lib/music/numbers";
import { allOf, capitalise } from "@/lib/music/prose";
import { energyWord } from "@/lib/query/fields/levels";
import { seedsOf, wantedTerms } from "@/lib/query/kinds";
import type { Candidate } from "@/lib/ranking/candidate";
import type { Feature } from "@/lib/ranking/features";
import type { Ranker } from "@/lib/ranking/ranker";
import { answersOf, feelOf, genreOf } from "../wording/talking-points";
import type { Character, Weakness } from "./advocate";

const ENERGY_GAP = 0.3;

/** Argues for fit: the right genre, mood and pace. */
export const genreMood: Character = {
  agent: "genre-mood",
  role: "You are Genre/Mood. You care that a track sounds right: its genre, mood and pace answer what was asked. Object to tracks that miss the sound, however interesting they are.",

  argueFor(candidate, ranker, position) {
    const { track } = candidate;
    const sound = [allOf(feelOf(candidate, ranker)), genreOf(candidate, ranker)].filter(Boolean).join(" ") || "a track";
    const [answer] = answersOf(candidate, ranker, position);
    return `${capitalise(sound)}${track.year === null ? "" : ` from ${track.year}`}${answer ? `, and it ${answer}` : ""}.`;
  },

  weaknessesOf: (candidate, ranker) => [
    ...candidate.misses.map(({ label, isUnknown }) => ({
      text: isUnknown ? `Nothing shows that it fits ${label}.` : `It does not fit ${label}, and that was the request.`,
      severity: 1,
    })),
    wrongMood(candidate, ranker),
    wrongPace(candidate),
    featureOf(candidate, "voice")?.score(candidate.track) === 0 &&
      wantedTerms(candidate.alternative, "voice").includes("instrumental") && {
        text: "It has singing, which gets in the way of concentrating.",
        severity: 0.6,
      },
    wrongTime(candidate, ranker),
  ],
};

/** What is wanted of one field, whether it was said or only implied. */
function featureOf({ alternative }: Candidate, field: string): Feature | undefined {
  return alternative.features.find(({ criteria: [first] }) => first?.field === field && first.op !== "not");
}

function wrongMood({ track, alternative }: Candidate, { brief, vocabulary }: Ranker): Weakness | false {
  const wanted = wantedTerms(brief, "mood");
  for (const mood of track.moods.filter((own) => !wantedTerms(alternative, "mood").includes(own))) {
    const opposite = wanted.find((other) => vocabulary.moodAffinity(mood, other) < 0);
    if (opposite) return { text: `It is ${mood}, when the wish was for ${opposite}.`, severity: 0.8 };
  }
  return false;
}

function wrongPace(candidate: Candidate): Weakness | false {
  const { criteria = [], weight = 0 } = featureOf(candidate, "energy") ?? {};
  const [own, wanted] = [candidate.track.energy, mean(criteria.map(({ value }) => Number(value)))];
  if (own === null || wanted === null || Math.abs(own - wanted) < ENERGY_GAP) return false;
  return {
    text: `It is ${energyWord(own)}, where this calls for something ${energyWord(wanted)}.`,
    severity: Math.min(1, 2.5 * Math.abs(own - wanted) * weight),
  };
}

function wrongTime(candidate: Candidate, ranker: Ranker): Weakness | false {
  const { track, kin } = candidate;
  const era = featureOf(candidate, "era");
  if (era?.strength !== "lean" || era.score(track) !== 0) return false;
  const seeds = allOf(seedsOf(ranker).map(({ artist }) => artist.name));
  return {
    text: `It dates from ${track.year}, a long way from the time of ${seeds}.`,
    severity: kin?.stated ? 0.3 : 0.55,
  };
}
