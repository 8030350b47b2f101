import { scatter } from "@/lib/music/numbers";
import { forEachSlot, LABELS, type Lattice, type Step, stepProbabilities } from "@/lib/understanding/names/lattice";

/** One example: its bags of feature numbers, laid end to end, and the steps that label it rightly. */
export type Lesson = { lattice: Lattice; features: Int32Array; bagEnds: Int32Array; steps: Step[]; weight: number };

const EPOCHS = 8;
const RATE = 0.12;
/** Hiding features at random stops the tagger from leaning on any one word. */
const DROPOUT = 0.25;
const NEGLIGIBLE = 1e-3;

/** Maximises the likelihood of the right steps with AdaGrad. Returns a weight for each feature under each label. */
export function learn(
  lessons: readonly Lesson[],
  featureCount: number,
  onEpoch: (epoch: number) => void,
): Float64Array {
  const weights = new Float64Array(featureCount * LABELS.length);
  const squares = new Float64Array(weights.length).fill(0.1);
  const mean = new Float64Array(weights.length);
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    const order = lessons.map((lesson, index) => ({ lesson, luck: scatter(`${index} in epoch ${epoch}`) }));
    for (const { lesson, luck } of order.sort((a, b) => a.luck - b.luck)) {
      for (const [index, slope] of gradient(lesson, weights, Math.floor(luck * 2 ** 31))) {
        squares[index] = (squares[index] ?? 0) + slope ** 2;
        weights[index] = (weights[index] ?? 0) + (RATE * slope) / Math.sqrt(squares[index] ?? 1);
      }
    }
    if (epoch > EPOCHS / 2) mean.set(mean.map((sum, index) => sum + (weights[index] ?? 0) / (EPOCHS / 2)));
    onEpoch(epoch);
  }
  return mean.map((weight) => weight * (1 - DROPOUT));
}

function gradient(lesson: Lesson, weights: Float64Array, seed: number): Map<number, number> {
  const { lattice, bagEnds, steps } = lesson;
  const scores = new Float64Array(bagEnds.length * LABELS.length);
  forEachWeight(lesson, seed, (slot, index) => add(scores, slot, weights[index] ?? 0));

  const errors = new Float64Array(scores.length);
  for (const step of steps) forEachSlot(lattice, step, (slot) => add(errors, slot, 1));
  for (const step of stepProbabilities(lattice, scores)) {
    if (step.probability > NEGLIGIBLE) forEachSlot(lattice, step, (slot) => add(errors, slot, -step.probability));
  }

  const slopes = new Map<number, number>();
  forEachWeight(lesson, seed, (slot, index) => {
    const error = errors[slot] ?? 0;
    if (Math.abs(error) > NEGLIGIBLE) slopes.set(index, (slopes.get(index) ?? 0) + error * lesson.weight);
  });
  return slopes;
}

function forEachWeight(
  { features, bagEnds }: Lesson,
  seed: number,
  visit: (slot: number, index: number) => void,
): void {
  let position = 0;
  for (const [bag, end] of bagEnds.entries()) {
    for (; position < end; position++) {
      const feature = features[position] ?? 0;
      if (isHidden(feature, seed)) continue;
      for (let label = 0; label < LABELS.length; label++)
        visit(bag * LABELS.length + label, feature * LABELS.length + label);
    }
  }
}

function isHidden(feature: number, seed: number): boolean {
  const mixed = Math.imul(feature ^ seed, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32 < DROPOUT;
}

function add(sums: Float64Array, index: number, amount: number): void {
  sums[index] = (sums[index] ?? 0) + amount;
}
