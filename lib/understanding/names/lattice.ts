import type { Stretch } from "../line";

/**
 * A semi-Markov conditional random field. A message is cut into plain words and names, a name being an artist or a
 * work. Features come in bags, and a name's score is the sum of the bags that it switches on.
 */
export const LABELS = ["artist", "work"] as const;
export type Label = (typeof LABELS)[number];

/** What the last name before a point was. Plain words leave it as it is, so "by" can tie a work to its artist. */
export const STATES = ["none", ...LABELS] as const;

/** Each token has these bags, in this order; then comes one bag for each candidate name. */
const BAG = { inside: 0, first: 1, last: 2, afterState: 3 };
export const BAGS_PER_TOKEN = BAG.afterState + STATES.length;

/** Candidates are in order of `from`. */
export type Lattice = { tokens: number; candidates: readonly Stretch[] };

/** One way to take a candidate: with this label, after a name of that state. */
export type Step = { candidate: number; label: number; state: number };

/** The slots that a step switches on. A slot is a bag under one label. */
export function forEachSlot({ tokens, candidates }: Lattice, step: Step, visit: (slot: number) => void): void {
  const { from, to } = candidates[step.candidate] ?? { from: 0, to: 0 };
  const visitBag = (bag: number): void => visit(bag * LABELS.length + step.label);
  visitBag(tokens * BAGS_PER_TOKEN + step.candidate);
  visitBag(from * BAGS_PER_TOKEN + BAG.first);
  visitBag(from * BAGS_PER_TOKEN + BAG.afterState + step.state);
  visitBag((to - 1) * BAGS_PER_TOKEN + BAG.last);
  for (let token = from; token < to; token++) visitBag(token * BAGS_PER_TOKEN + BAG.inside);
}

/** The probability of every step, given each slot's score: the forward-backward algorithm. */
export function stepProbabilities(lattice: Lattice, scores: Float64Array): (Step & { probability: number })[] {
  const edges = edgesOf(lattice, scores);
  const nodes = (lattice.tokens + 1) * STATES.length;
  const forward = new Float64Array(nodes).fill(-Infinity).fill(0, 0, 1);
  const backward = new Float64Array(nodes).fill(-Infinity).fill(0, nodes - STATES.length);
  const at = (sums: Float64Array, node: number): number => sums[node] ?? -Infinity;
  for (const { start, end, score } of edges) forward[end] = logAdd(at(forward, end), at(forward, start) + score);
  for (const { start, end, score } of edges.toReversed()) {
    backward[start] = logAdd(at(backward, start), at(backward, end) + score);
  }
  const probabilities = [];
  for (const { start, end, score, step } of edges) {
    if (!step) continue;
    const probability = Math.exp(at(forward, start) + score + at(backward, end) - at(backward, 0));
    probabilities.push({ candidate: step.candidate, label: step.label, state: step.state, probability });
  }
  return probabilities;
}

type Edge = { start: number; end: number; score: number; step: Step | null };

/** Every move between nodes, in text order. A node is a point between tokens, in one state. */
function edgesOf(lattice: Lattice, scores: Float64Array): Edge[] {
  const node = (point: number, state: number): number => point * STATES.length + state;
  const edges: Edge[] = [];
  let candidate = 0;
  for (let from = 0; from < lattice.tokens; from++) {
    for (const state of STATES.keys())
      edges.push({ start: node(from, state), end: node(from + 1, state), score: 0, step: null });
    for (; lattice.candidates[candidate]?.from === from; candidate++) {
      const to = lattice.candidates[candidate]?.to ?? from;
      for (let way = 0; way < STATES.length * LABELS.length; way++) {
        const step = { candidate, label: way % LABELS.length, state: Math.floor(way / LABELS.length) };
        const edge = { start: node(from, step.state), end: node(to, step.label + 1), score: 0, step };
        forEachSlot(lattice, step, (slot) => {
          edge.score += scores[slot] ?? 0;
        });
        edges.push(edge);
      }
    }
  }
  return edges;
}

function logAdd(a: number, b: number): number {
  const larger = Math.max(a, b);
  return larger === -Infinity ? larger : larger + Math.log1p(Math.exp(-Math.abs(a - b)));
}
