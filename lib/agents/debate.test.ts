import { describe, expect, it, vi } from "vitest";
import { makeTurn } from "@/lib/contracts/turn";
import { makeUnderstanding } from "@/lib/contracts/understanding";
import { emptyMemory } from "@/lib/memory/memory";
import { emptyProfile } from "@/lib/memory/profile";
import { makeTrack } from "@/lib/music/track";
import { add } from "@/lib/query/criterion";
import { SourceError } from "@/lib/sources/source";
import { Conversation, depsFor } from "@/testing/conversation";
import { STRATEGY } from "@/testing/scripted-model";
import { act, smallCatalog } from "@/testing/small-catalog";
import { starterCatalog } from "@/testing/starter-catalog";
import { discovery } from "./advocates/discovery";
import { genreMood } from "./advocates/genre-mood";
import { holdDebate } from "./debate";
import { judge } from "./judge/judge";
import { searchOf } from "./planner/move";
import { prepare } from "./planner/prepare";
import { TurnRun } from "./turn-run";
import { rankerFor } from "./workflow";

const starter = depsFor(starterCatalog);
const titles = ({ tracks }) => tracks.map(({ title }) => title);

describe("the debate", () => {
  it("changes the result with an upheld objection", async () => {
    const tracks = {
      Badfinger: "Day After Day | 1971 | | 5 | energetic, confident",
      "The Kinks": "You Really Got Me | 1964 | | 4 | raw",
      "The Who": "My Generation | 1965 | | 4 | raw",
      "The Move": "Fire Brigade | 1968 | | 4 | raw",
    };
    const others = Object.entries(tracks).map(([name, line]) =>
      act(name, [line], { kin: name === "Badfinger" ? ["The Beatles"] : [] }),
    );
    const deps = depsFor(
      await smallCatalog([act("The Beatles", ["Help! | 1965"], { fame: 5, kin: Object.keys(tracks) }), ...others]),
    );
    // With so few tracks Genre/Mood would nominate them all, and it never objects to its own.
    const sceptic = { ...genreMood, favours: ({ track }) => (track.artist === "Badfinger" ? -1 : 0) };
    const objecting = (weakness) => ({
      ...sceptic,
      weaknessesOf: ({ track }) => [track.artist === "Badfinger" && weakness],
    });
    const ask = (advocate) =>
      new Conversation({ ...deps, advocates: [advocate, discovery] }).say("like The Beatles", 1);

    expect(titles(await ask(objecting(false)))).toEqual(["Day After Day"]);
    const turn = await ask(objecting({ text: "Too polite.", severity: 0.8 }));
    expect(titles(turn)).not.toContain("Day After Day");
    expect(turn.debate.filter(({ track }) => track?.artist === "Badfinger")).toMatchObject([
      { agent: "discovery", kind: "nominate" },
      { agent: "genre-mood", kind: "object", text: "Too polite." },
      { agent: "judge", kind: "rule", upheld: true },
    ]);
  });

  it("streams the plan, both shortlists and the arguments, in that order", async () => {
    const conversation = new Conversation(starter);
    const turn = await conversation.say("artists like Slowdive");
    const kinds = conversation.streamed.map(({ type, data }) => (type === "data-argument" ? data.kind : type));
    expect([...new Set(kinds)].slice(0, 4)).toEqual(["data-plan", "plan", "data-shortlist", "nominate"]);
    expect(new Set(turn.plan.steps.map(({ agent }) => agent))).toEqual(new Set(["genre-mood", "discovery"]));
  });

  it("survives one advocate's searches failing, and reports why", async () => {
    const broken = { ...starterCatalog.source, similarArtists: () => Promise.reject(new TypeError("a bug")) };
    const conversation = new Conversation({ ...starter, sources: [broken] });
    const turn = await conversation.say("artists like Slowdive");
    expect(turn.tracks).toHaveLength(3);
    expect(turn.notes.join()).toContain("searches failed");
    expect(conversation.errors[0]).toBeInstanceOf(TypeError);
  });

  it.each([
    ["failed", /Deezer failed/],
    ["dropped", /Deezer was too busy/],
    ["offline", /^$/],
  ])("words a source that is %s accordingly", async (kind, note) => {
    const deezer = {
      name: "deezer",
      reach: 2,
      byTag: () => Promise.reject(new SourceError("deezer", kind, "It said no.")),
    };
    expect(
      (await new Conversation({ ...starter, sources: [starterCatalog.source, deezer] }).say("funk")).notes.join(),
    ).toMatch(note);
  });

  it("asks another source for a missing year before ruling a track out", async () => {
    const sources = [{ name: "deezer", id: "1", url: null }];
    const undated = ["Dated", "Too Late", "Never Dated"].map((title) =>
      makeTrack(`The ${title}s`, title, { genres: ["funk"], sources }),
    );
    const years = { Dated: 1974, "Too Late": 1999 };
    const live = [
      { name: "deezer", reach: 2, byTag: async () => undated },
      {
        name: "listenbrainz",
        reach: 2,
        details: async (tracks) => tracks.map((track) => ({ ...track, year: years[track.title] ?? null })),
      },
    ];
    expect(titles(await new Conversation({ ...starter, sources: live }).say("70s funk"))).toEqual(["Dated"]);
  });

  it("stops when it is called off", async () => {
    await expect(new Conversation(starter).send({ text: "funk" }, AbortSignal.abort())).rejects.toThrow();
  });
});

describe("each field of the plan", () => {
  const wish = (field, value, op = "is") => add(field, op, value);

  /** Plans for the wishes, lets `edit` change the plan, and holds the debate. */
  async function outcome(wishes, edit = () => undefined, { strategy = null, deps = starter } = {}) {
    const turn = makeTurn({ id: "turn", createdAt: new Date().toISOString(), text: "" });
    const input = {
      turn,
      request: {},
      memory: emptyMemory(),
      profile: emptyProfile(),
      seed: "seed",
      signal: new AbortController().signal,
      emit: () => undefined,
    };
    const run = new TurnRun(deps, input);
    const move = searchOf(wishes, input.memory, deps.vocabulary);
    const prepared = await prepare(
      move,
      { understanding: makeUnderstanding({ intent: "recommend" }), strategy },
      input,
      run,
    );
    const { plan } = prepared;
    const edited = structuredClone(plan);
    edit(edited);
    const ranker = await rankerFor({ ...prepared, plan: edited }, run);
    const { entries } = await holdDebate(ranker, run);
    return { ...(await judge(entries, ranker, run)), entries, notes: [...run.notes], plan };
  }
  const rock = [wish("genre", "rock")];
  const distinct = ({ tracks }, of) => new Set(tracks.map(of)).size;
  const decade = ({ year }) => Math.floor(year / 10);

  it("genres, moods and energy steer the search", async () => {
    const { tracks } = await outcome([wish("era", { from: 1900, to: 2100 })], (plan) =>
      Object.assign(plan.genreMood, { genres: ["funk"], moods: ["groovy"], energy: 0.7 }),
    );
    for (const track of tracks)
      expect(track).toMatchObject({
        moods: expect.arrayContaining(["groovy"]),
        genres: expect.arrayContaining(["funk"]),
        energy: 0.7,
      });
  });

  it("obscurity sets how well known the picks are", async () => {
    const fame = async (obscurity) =>
      (await outcome(rock, (plan) => Object.assign(plan.discovery, { obscurity }))).tracks.map(
        ({ popularity }) => popularity,
      );
    expect(Math.max(...(await fame(1)))).toBeLessThan(Math.min(...(await fame(0))));
  });

  it("scope sets how many of a seed's kin are followed", async () => {
    const followed = async (scope) => {
      const topTracks = vi.fn(starterCatalog.source.topTracks);
      const counting = { ...starterCatalog.source, topTracks };
      await outcome([wish("artist", "Slowdive", "near")], (plan) => Object.assign(plan.discovery, { scope }), {
        deps: { ...starter, sources: [counting] },
      });
      return topTracks.mock.calls.length;
    };
    expect(await followed("narrow")).toBeLessThan(await followed("broad"));
  });

  it("leads are looked up and can win", async () => {
    const strategy = { ...STRATEGY, leads: [{ artist: "Deep Purple", title: "Smoke on the Water" }] };
    expect(titles(await outcome(rock))).not.toContain("Smoke on the Water");
    expect(titles(await outcome(rock, undefined, { strategy }))).toContain("Smoke on the Water");
  });

  it("weights decide between hits and fit", async () => {
    const standings = async (standing) =>
      (await outcome([wish("artist", "Radiohead")], (plan) => Object.assign(plan.weights, { standing }))).tracks.map(
        (track) => track.standing,
      );
    expect(Math.max(...(await standings(-1)))).toBeLessThan(Math.min(...(await standings(1))));
  });

  it("diversity targets spread artists, genres and decades", async () => {
    const soul = (name, year, genre) => act(name, [`${name} song | ${year}`], { genres: ["soul", genre] });
    const alike = ["A", "B", "C", "D"].map((name) => soul(`Act ${name}`, 1965, "motown"));
    const deps = depsFor(await smallCatalog([...alike, { ...soul("Later", 1995, "neo soul"), fame: 2 }]));
    // The later act trails by its fame alone, and by less than variety is worth.
    const weights = { fit: 0, kinship: 0, novelty: 0.13, standing: 0, taste: 0 };
    const spread = (targets) =>
      outcome(
        [wish("genre", "soul")],
        (plan) => Object.assign(plan, { weights, diversity: { perArtist: 1, genres: 1, decades: 1, ...targets } }),
        { deps },
      );
    expect(distinct(await spread({}), decade)).toBe(1);
    expect(distinct(await spread({ decades: 2 }), decade)).toBe(2);
    expect(distinct(await spread({ genres: 2 }), ({ genres }) => genres.join())).toBe(2);
    expect(
      (await outcome([wish("artist", "Radiohead")], (plan) => Object.assign(plan.diversity, { perArtist: 1 }))).tracks,
    ).toHaveLength(1);
  });

  it("the explanation style words the reasons", async () => {
    const reasons = [];
    for (const explanation of ["concise", "detailed", "casual", "technical"]) {
      reasons.push(
        (await outcome(rock, (plan) => Object.assign(plan, { explanation }))).tracks.map(({ reason }) => reason).join(),
      );
    }
    expect(new Set(reasons).size).toBe(4);
  });

  it("limits cap the candidates, end the wait and decide on near misses", async () => {
    expect(
      (await outcome(rock, (plan) => Object.assign(plan.limits, { candidates: 4 }))).entries.length,
    ).toBeLessThanOrEqual(8);

    const hanging = { name: "deezer", reach: 2, byTag: () => new Promise(() => undefined) };
    const deps = { ...starter, sources: [starterCatalog.source, hanging] };
    const hurried = await outcome(rock, (plan) => Object.assign(plan.limits, { searchMs: 20 }), { deps });
    expect(hurried.tracks).toHaveLength(3);
    expect(hurried.notes.join()).toContain("Deezer did not answer in time");

    const few = depsFor(
      await smallCatalog([
        act("Ride", ["Vapour Trail"], { genres: ["shoegaze"] }),
        act("Beach House", ["Myth"], { genres: ["dream pop"] }),
      ]),
    );
    const found = async (whenFew) =>
      titles(
        await outcome(
          [{ ...wish("genre", "shoegaze"), strength: "should" }],
          (plan) => Object.assign(plan.limits, { whenFew }),
          { deps: few },
        ),
      );
    expect(await found("stop")).toEqual(["Vapour Trail"]);
    expect(await found("widen")).toEqual(["Vapour Trail", "Myth"]);
  });

  it("the analysis states the goal", async () => {
    expect((await outcome([wish("mood", "sad"), ...rock])).plan.analysis.goal).toBe("Find three sad rock tracks.");
  });
});
