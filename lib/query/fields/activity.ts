import { nearness } from "@/lib/music/numbers";
import { termField, variantOf } from "../field";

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
/** A track suits an activity within half of this of its energy. */
const ENERGY_RANGE = 0.62;
const CLEAN_OCCASIONS = ["kids", "family gathering"];

export const activity = termField("activity", {
  facts: ["moods", "energy"],
  isReusable: true,
  match:
    (term, { op }) =>
    (track) => {
      if (op === "not") return Number(track.moods.some((mood) => mood === term.moods[0]));
      if (track.moods.some((mood) => term.clashes.includes(mood))) return 0;
      if (term.energy === undefined) return 1;
      return track.energy === null ? null : nearness(track.energy, term.energy, ENERGY_RANGE);
    },
  labels: { is: "for %", near: "for %", not: "nothing for %" },
  phrases: { is: "tracks for %" },
  praise(track, { op, value }, { vocabulary, variant }) {
    const { energy, vocals, label = value } = vocabulary.find("activity", value) ?? {};
    if (op === "not" || energy === undefined) return false;
    const sung = energy >= 0.7 ? SUITS.driving : energy <= 0.35 ? SUITS.gentle : SUITS.easy;
    const wordless = energy > RESTFUL ? SUITS.wordless : SUITS.restful;
    return `${variantOf(vocals === "none" && track.instrumental ? wordless : sung, variant)} ${label}`;
  },
  // Nobody who asks for children's or a whole family's sake should have to add "no swearing".
  rulesOut: ({ op, value }) =>
    op === "is" && CLEAN_OCCASIONS.includes(value) ? [{ field: "quality", value: "explicit" }] : [],
  inputs: { activities: { op: "is", description: "Activities, such as running" } },
});
