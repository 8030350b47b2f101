import { LRUCache } from "lru-cache";
import type { Embedder } from "@/lib/llm/embedder";
import { lexicalRanker } from "./lexical";

/** A turn waits this long for its request's vector, then goes by the words. */
const PATIENCE_MS = 600;
const REQUESTS_KEPT = 1000;

/** How like a text each of some documents is, in their order. The two ways have scales of their own. */
export type Similarities = { by: "embeddings" | "words"; scores: number[] };
export type Compare = (text: string) => Promise<Similarities>;

/** Compares texts by their vectors when it can, and by their words until then or when the model fails. */
export class Meaning {
  private readonly requests = new LRUCache<string, Float32Array>({ max: REQUESTS_KEPT });
  private readonly indexing: Promise<void>[] = [];
  private unindexed = 0;
  private indexFailure: string | null = null;
  private requestFailure: string | null = null;

  constructor(private readonly embedder: Embedder | null) {}

  /** The model's name, once it is in use. */
  get name(): string | null {
    return this.unindexed === 0 ? (this.embedder?.name() ?? null) : null;
  }

  /** Why words are standing in for a configured model. */
  get problem(): string | null {
    const preparing = this.unindexed > 0 ? "The embedding model is reading the vocabulary." : null;
    return this.embedder?.problem() ?? this.indexFailure ?? preparing ?? this.requestFailure;
  }

  /** Ends when the model and every index are ready or have failed. It never rejects. */
  async settled(): Promise<void> {
    await Promise.all([this.embedder?.ready, ...this.indexing]);
  }

  /** Returns at once. The documents' vectors are computed or read in the background, and their words at need. */
  index(documents: string[], ignoredWords?: ReadonlySet<string>): Compare {
    let byWords: ReturnType<typeof lexicalRanker> | undefined;
    let vectors: Float32Array[] = [];
    if (this.embedder) {
      this.unindexed += 1;
      const indexed = this.embedder.embedKept(documents).then(
        (kept) => {
          vectors = kept;
          this.unindexed -= 1;
        },
        (error: NodeJS.ErrnoException) => {
          // Health is public, and a file error's message has a path in it.
          this.indexFailure = error.syscall
            ? `Vectors cannot be kept (${error.code}). Make the home folder writable and restart.`
            : error.message;
        },
      );
      this.indexing.push(indexed);
    }
    return async (text) => {
      // Kept vectors are there before the model has loaded.
      const isReady = vectors.length > 0 && this.embedder?.name();
      const wanted = isReady && text.trim() !== "" ? await this.vectorOf(text) : undefined;
      if (wanted) return { by: "embeddings", scores: vectors.map((vector) => dot(vector, wanted)) };
      byWords ??= lexicalRanker(documents, ignoredWords);
      return { by: "words", scores: byWords(text) };
    };
  }

  private async vectorOf(text: string): Promise<Float32Array | undefined> {
    const known = this.requests.get(text);
    if (known) return known;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    try {
      const [vector] = (await this.embedder?.embed([text], signal)) ?? [];
      this.requests.set(text, vector);
      this.requestFailure = null;
      return vector;
    } catch (error) {
      this.requestFailure = signal.aborted
        ? "The embedding model was too slow for the last request. If that goes on, try another EMBEDDINGS setting."
        : String(error);
      return undefined;
    }
  }
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}
