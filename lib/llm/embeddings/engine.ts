import type { Embedder } from "../embedder";

export type Engine = Omit<Embedder, "embedKept"> & {
  /** The model and whatever else changes its vectors, fit for a file name. */
  variant: string;
  /** As `embed`, but waits for the model to load or for a short pause to end. */
  embedPatiently(texts: string[]): Promise<Float32Array[]>;
};

export function normalised(values: number[] | Float32Array): Float32Array {
  const length = Math.hypot(...values) || 1;
  return Float32Array.from(values, (value) => value / length);
}
