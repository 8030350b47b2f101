import { seedsOf, wished } from "@/lib/memory/brief";
import { allOf, capitalise } from "@/lib/music/prose";
import type { Candidate } from "../evidence/assess";
import type { Case } from "../evidence/case";
import { energyWord } from "../evidence/facts";
import { answersOf, feelOf, genreOf } from "../evidence/talking-points";
import { termsOf } from "../evidence/target";
import type { Character, Weakness } from "./advocate";

const ENERGY_GAP = 0.3;
const YEARS_APART = 25;

/** Argues for fit: the right genre, mood and pace. */
export const genreMood: Character = {
  agent: "genre-mood",
  leaning: { fit: 1.5, kinship: 0.7, novelty: 0.5, standing: 1.2, taste: 1 },
  role: "You are Genre/Mood. You care that a track sounds right: its genre, mood and pace answer what was asked. Object to tracks that miss the sound, however interesting they are.",

  argueFor(candidate, brought, position) {
    const { track } = candidate;
    const sound = [allOf(feelOf(track, brought)), genreOf(track, brought)].filter(Boolean).join(" ") || "a track";
    const [answer] = answersOf(candidate, brought, position);
    return `${capitalise(sound)}${track.year === null ? "" : ` from ${track.year}`}${answer ? `, and it ${answer}` : ""}.`;
  },

  weaknessesOf: (candidate, brought) => [
    ...candidate.misses.map(({ label, met }) => ({
      text:
        met(candidate.track) === null
          ? `Nothing shows that it is ${label}.`
          : `It is not ${label}, and that was the request.`,
      severity: 1,
    })),
    wrongMood(candidate, brought),
    wrongPace(candidate, brought),
    brought.target.prefersInstrumental &&
      candidate.track.instrumental === false && {
        text: "It has singing, which gets in the way of concentrating.",
        severity: 0.6,
      },
    wrongTime(candidate, brought),
  ],
};

function wrongMood({ track }: Candidate, { brief, vocabulary }: Case): Weakness | false {
  const wanted = wished(brief, "mood");
  const activities = termsOf(brief, vocabulary, "activity");
  for (const mood of track.moods.filter((own) => !wanted.includes(own))) {
    const opposite = wanted.find((other) => vocabulary.moodAffinity(mood, other) < 0);
    if (opposite) return { text: `It is ${mood}, when the wish was for ${opposite}.`, severity: 0.8 };
    const activity = activities.find(({ clashes }) => clashes.includes(mood));
    if (activity) return { text: `Too ${mood} for ${activity.label ?? activity.name}.`, severity: 0.7 };
    if (brief.dials.less.some(({ value }) => value === mood))
      return { text: `Still ${mood}, and the wish was for less of that.`, severity: 0.8 };
  }
  return false;
}

function wrongPace({ track }: Candidate, { target }: Case): Weakness | false {
  if (track.energy === null || target.energy === null) return false;
  const gap = Math.abs(track.energy - target.energy);
  return (
    gap >= ENERGY_GAP && {
      text: `It is ${energyWord(track.energy)}, where this calls for something ${energyWord(target.energy)}.`,
      severity: Math.min(1, 2.5 * gap * target.energyStrength),
    }
  );
}

function wrongTime({ track, kin }: Candidate, { brief, target }: Case): Weakness | false {
  if (track.year === null || target.aroundYear === null || Math.abs(track.year - target.aroundYear) < YEARS_APART)
    return false;
  const seeds = allOf(seedsOf(brief).map(({ artist }) => artist.name));
  return {
    text: `It dates from ${track.year}, a long way from the time of ${seeds}.`,
    severity: kin?.stated ? 0.3 : 0.55,
  };
}
