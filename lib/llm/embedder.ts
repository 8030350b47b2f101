/** Vectors have length 1, so the dot product of two is their cosine similarity. */
export type Embedder = {
  /** Null until the model is ready. */
  name(): string | null;
  /** The download's progress, or a failure with its cure; null when all is well. */
  problem(): string | null;
  /** False when the model could not be had. It never rejects. */
  ready: Promise<boolean>;
  /** For a turn: it never waits for the model or for quota, but rejects with the cause. */
  embed(texts: string[], signal?: AbortSignal): Promise<Float32Array[]>;
  /** For fixed texts, in the background: it waits for the model, computes each text once and keeps it on disk. */
  embedKept(texts: string[]): Promise<Float32Array[]>;
};
