import { isHeldOut, readLabelled } from "@/bench/eval/understanding/public-sets";
import { readScenes } from "@/lib/formats/scene-files";
import { buildCatalog } from "@/lib/sources/catalog/build";
import { readCues } from "@/lib/understanding/cues";
import { NOT_ENGLISH, rarityOf } from "@/lib/understanding/english";
import { findCandidates } from "@/lib/understanding/names/candidates";
import { featureBags } from "@/lib/understanding/names/features";
import { LABELS, type Step } from "@/lib/understanding/names/lattice";
import { writeWeights } from "@/lib/understanding/names/weights";
import { describeWords } from "@/lib/understanding/names/words";
import { Lexicon } from "@/lib/understanding/terms/lexicon";
import { isWord, overlap, tokenize } from "@/lib/understanding/tokens";
import { DATA_FOLDER, testData, vocabulary } from "@/testing/data";
import { align, type Example, lowerCased, namesOf, stripped, textOf } from "./examples";
import { gazetteerFor } from "./gazetteers";
import { type Lesson, learn } from "./learn";
import { composeExamples } from "./phrasings";

const COMPOSED = 10000;
/** How much each kind of example counts. Real requests teach more than composed ones. */
const WEIGHT = { real: 1, stripped: 0.5, composed: 0.5 };
const SMALLEST_WEIGHT = 0.065;
const CREDIT = "Trained on MusicRecoNER (Epure and Hennequin 2023, Deezer; MIT licence) and model-written phrasings.";

const folder = testData();
if (!folder)
  throw new Error("The training set is missing. Set BEATDEBATE_TEST_DATA to the folder that holds eval/names.jsonl.");

const acts = readScenes(DATA_FOLDER);
const { gazetteer } = await buildCatalog({ vocabulary, scenes: acts, imported: [] });
const cues = readCues(DATA_FOLDER);
const lexicon = new Lexicon(vocabulary, cues, gazetteer);
const featureIds = new Map<string, number>();

const real = readLabelled(folder, "names")
  .filter(({ text }) => !isHeldOut(text))
  .map(align)
  .filter((example) => example !== null);
// Names such as Low and Blind Melon are the hard ones, so they are drawn more often.
const wordyNames = acts
  .map(({ name }) => name)
  .filter((name) => tokenize(name).every(({ key }) => rarityOf(key) < NOT_ENGLISH));
const composed = composeExamples(
  COMPOSED,
  {
    artists: [
      ...acts.map(({ name }) => name),
      ...wordyNames,
      ...wordyNames,
      ...real.flat().flatMap(({ text, label }) => (label === "artist" ? text : [])),
    ],
    sounds: acts.flatMap(({ sound }) => (sound && sound === sound.toLowerCase() ? sound : [])),
    works: acts.flatMap(({ name, tracks }) =>
      [...tracks.map(({ title }) => title), ...(tracks[0]?.album ? [tracks[0].album] : [])].map((title) => ({
        title,
        artist: name,
      })),
    ),
  },
  vocabulary,
);
const lessons = [
  ...[...real, ...real.map(lowerCased)].flatMap((example) => lessonOf(example, WEIGHT.real)),
  ...real.map(stripped).flatMap((example) => lessonOf(example, WEIGHT.stripped)),
  ...composed.flatMap((example) => lessonOf(example, WEIGHT.composed)),
];
console.log(`${lessons.length} examples from ${real.length} real requests, ${featureIds.size} features`);
save(learn(lessons, featureIds.size, (epoch) => console.log(`Epoch ${epoch}`)));

/** None when a name is not among the candidates, such as a very long title. */
function lessonOf(example: Example, weight: number): Lesson[] {
  const text = textOf(example);
  const words = describeWords(tokenize(text), lexicon, cues);
  const candidates = findCandidates(text, words, gazetteerFor(example, gazetteer, text));
  const steps: Step[] = [];
  for (const { span, label } of namesOf(example)) {
    const isInName = (word: (typeof words)[number]): boolean => isWord(word) && overlap(word.span, span);
    const [first, last] = [words.findIndex(isInName), words.findLastIndex(isInName)];
    const candidate = candidates.findIndex(({ from, to }) => from === first && to === last + 1);
    if (candidate < 0) return [];
    steps.push({ candidate, label: LABELS.indexOf(label), state: (steps.at(-1)?.label ?? -1) + 1 });
  }
  const bags = featureBags(words, candidates);
  let end = 0;
  const bagEnds = Int32Array.from(bags, (bag) => {
    end += bag.length;
    return end;
  });
  return [
    {
      lattice: { tokens: words.length, candidates },
      features: Int32Array.from(bags.flat(), idOf),
      bagEnds,
      steps,
      weight,
    },
  ];
}

function idOf(feature: string): number {
  const id = featureIds.get(feature) ?? featureIds.size;
  featureIds.set(feature, id);
  return id;
}

function save(weights: Float64Array): void {
  const kept = new Map<string, number[]>();
  for (const [feature, id] of featureIds) {
    const own = [...weights.subarray(id * LABELS.length, (id + 1) * LABELS.length)];
    const rounded = own.map((weight) => Number(weight.toFixed(2)));
    if (own.some((weight) => Math.abs(weight) >= SMALLEST_WEIGHT)) kept.set(feature, rounded);
  }
  writeWeights(DATA_FOLDER, CREDIT, kept);
  console.log(`Kept ${kept.size} features in data/understanding/tagger.json`);
}
