import type { ZodType } from "zod";

/** In the order in which they give way to rules when quota is short. */
export type Caller = "advocate" | "judge" | "planner";

export type Question<T> = {
  caller: Caller;
  system: string;
  prompt: string;
  schema: ZodType<T>;
  signal: AbortSignal;
};

export type Answer<T> =
  | { ok: true; value: T; tokens: { input: number; output: number } }
  /** `cause` is a sentence for the listener. `called` is false when no request was sent. */
  | { ok: false; cause: string; called: boolean };

export type Model = {
  name: string;
  /** What keeps the model from answering at present, with its cure; null when nothing does. */
  problem(): string | null;
  /** One structured-output call. It rejects only when the signal aborts. */
  ask<T>(question: Question<T>): Promise<Answer<T>>;
};
