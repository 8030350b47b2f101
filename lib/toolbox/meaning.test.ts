import { setImmediate } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import type { Embedder } from "@/lib/llm/embedder";
import { Meaning } from "./meaning";

const DOCUMENTS = ["a cat", "a car"];
const vectorsOf = async (texts: string[]) =>
  texts.map((text) => Float32Array.from(/cat|kitten/.test(text) ? [1, 0] : [0, 1]));

function meaningWith(others: Partial<Embedder> = {}) {
  const embedder = {
    name: () => "toy",
    problem: () => null,
    ready: Promise.resolve(true),
    embed: vectorsOf,
    embedKept: vectorsOf,
  };
  const meaning = new Meaning({ ...embedder, ...others });
  return { meaning, compare: meaning.index(DOCUMENTS) };
}

describe("Meaning", () => {
  it("goes by words while the vectors are on their way", async () => {
    const { meaning, compare } = meaningWith({ embedKept: () => new Promise(() => undefined) });
    expect(await compare("a cat")).toMatchObject({ by: "words", scores: [expect.closeTo(1), expect.any(Number)] });
    expect(meaning).toMatchObject({ name: null, problem: expect.stringContaining("reading") });
  });

  it("is not settled by kept vectors while the model is still loading", async () => {
    const { meaning, compare } = meaningWith({ name: () => null, ready: new Promise(() => undefined) });
    expect(await Promise.race([meaning.settled(), setImmediate("waiting")])).toBe("waiting");
    expect((await compare("cat")).by).toBe("words");
  });

  it("then goes by vectors, and embeds a repeated request once", async () => {
    const embed = vi.fn(vectorsOf);
    const { meaning, compare } = meaningWith({ embed });
    await meaning.settled();
    await compare("kitten");
    expect(await compare("kitten")).toEqual({ by: "embeddings", scores: [1, 0] });
    expect(embed).toHaveBeenCalledOnce();
    expect(meaning).toMatchObject({ name: "toy", problem: null });
  });

  it("says why vectors could not be kept, without the path", async () => {
    const error = Object.assign(new Error("EACCES: /home/ann"), { code: "EACCES", syscall: "open" });
    const { meaning, compare } = meaningWith({ embedKept: () => Promise.reject(error) });
    await meaning.settled();
    expect((await compare("cat")).by).toBe("words");
    expect(meaning.problem).toBe("Vectors cannot be kept (EACCES). Make the home folder writable and restart.");
  });

  it("goes by words for a request that the model is too slow for, and recovers", async () => {
    const embed = vi.fn<Embedder["embed"]>(vectorsOf);
    embed.mockImplementationOnce(
      (_texts, signal) => new Promise((_resolve, reject) => signal?.addEventListener("abort", reject)),
    );
    const { meaning, compare } = meaningWith({ embed });
    await meaning.settled();
    expect((await compare("cat")).by).toBe("words");
    expect(meaning.problem).toContain("too slow");
    expect((await compare("cat")).by).toBe("embeddings");
    expect(meaning.problem).toBeNull();
  });
});
