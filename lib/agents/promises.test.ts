import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Conversation, depsFor } from "@/testing/conversation";
import { patchyCatalog } from "@/testing/patchy-catalog";
import { hold } from "@/testing/promises";
import { conversations } from "@/testing/random-listener";
import { act, smallCatalog } from "@/testing/small-catalog";

test("no conversation breaks a limit or a ban, drops a wish in silence, or claims too much", async () => {
  const answers: number[] = [];
  await fc.assert(
    fc.asyncProperty(conversations, async (steps) => {
      const { faults, transcript, results } = await hold(steps);
      expect(faults, transcript.join("\n")).toEqual([]);
      answers.push(...results.map(({ turn }) => turn.tracks.length));
    }),
    { seed: 12, numRuns: 120 },
  );
  // Showing nothing would keep every promise.
  expect(answers.filter((tracks) => tracks > 0).length / answers.length).toBeGreaterThan(0.6);
});

test("a ban that leaves nothing to search for still takes the place of the wish", async () => {
  const conversation = new Conversation(depsFor(patchyCatalog));
  await conversation.say("Jazz in 5/4");
  await conversation.say("no jazz");
  const { chips } = await conversation.say("sung in French");
  expect(chips.map(({ id }) => id).filter((id) => id.endsWith(":jazz"))).toEqual(["avoid:genre:jazz"]);
});

test("a note does not say that the sources have no more when they do", async () => {
  const conversation = new Conversation(depsFor(patchyCatalog));
  const { notes } = await conversation.say("some jazz", 8);
  expect((await conversation.press({ type: "more" })).tracks).toHaveLength(3);
  expect(notes.join(" ")).not.toContain("have no more");
});

test("a reply about one track is in the singular", async () => {
  const { tracks, reply } = await new Conversation(depsFor(patchyCatalog)).say("techno under 2 minutes", 1);
  expect(tracks).toHaveLength(1);
  expect(reply).not.toMatch(/\bare\b/);
});

describe("with alternatives", async () => {
  const band = (name: string, genre: string, year: number, country = "US") =>
    act(name, [`${name} One | ${year}`], { genres: [genre], country });
  const deps = depsFor(
    await smallCatalog([
      band("Dreadlock", "reggae", 1975, "JM"),
      band("Skank", "reggae", 1976, "JM"),
      band("Gutter", "punk", 1994),
      band("Rust", "punk", 1995),
      band("Sabot", "punk", 1984, "FR"),
      band("Machine", "techno", 2012, "FR"),
    ]),
  );

  test("a swap does not miss a pair that the answer still has", async () => {
    const conversation = new Conversation(deps);
    const { tracks } = await conversation.say("70s reggae or 90s punk");
    const spare = tracks.filter(({ genres }) => genres[0] === tracks[2].genres[0])[0];
    const swap = await conversation.press({ type: "swap", trackId: spare.id });
    expect(new Set(swap.tracks.map(({ genres }) => genres[0])).size).toBe(2);
    expect(swap.notes.join(" ")).not.toContain("could not include");
  });

  test("the reply does not name a pair as all there is when a track is of neither", async () => {
    const conversation = new Conversation(deps);
    await conversation.say("70s reggae or 90s punk", 2);
    const edits = ["want:era:1970s#0", "want:era:1990s#1"].map(
      (target) => ({ type: "shift", target, direction: "looser" }) as const,
    );
    const { tracks, reply } = await conversation.press({ type: "edit", edits }, 6);
    expect(tracks.map(({ artist }) => artist)).toContain("Sabot");
    expect(reply).not.toMatch(/tracks: /);
  });
});
