import { describe, expect, it } from "vitest";
import { EMPTY_QUERY } from "@/lib/contracts/query";
import { makeTrack } from "@/lib/music/track";
import { apply } from "@/lib/query/apply";
import { add, criterionOf } from "@/lib/query/criterion";
import { vocabulary } from "@/testing/data";
import { emptyMemory, step } from "./memory";
import { emptyProfile, learn } from "./profile";

const asking = (field, value) => apply(EMPTY_QUERY, [add(field, "is", value)], { vocabulary, shown: [] });
const pick = (title, known = {}) => ({ ...makeTrack("Sade", title, { genres: ["soul"], ...known }), reason: "" });

describe("memory", () => {
  it("keeps the first answer and all shown songs, but only recent answers", () => {
    const turns = Array.from({ length: 200 }, (_, n) => ({
      type: "turn",
      query: asking("artist", `Act ${n}`),
      tracks: [pick(`Song ${n}`)],
    }));
    const memory = turns.reduce(step, emptyMemory());
    expect(memory.firstAnswer[0].title).toBe("Song 0");
    expect(memory.shown).toHaveLength(200);
    expect(memory.answers.length + memory.earlierQueries.length).toBeLessThan(20);
    expect(step(memory, { type: "undo" }).query.criteria).toMatchObject([{ value: "Act 198" }]);
  });

  it("takes the focus off what was played once a new answer comes", () => {
    const played = step(emptyMemory(), { type: "play", trackId: "a:b" });
    expect(played).toMatchObject({ focus: "a:b", lastPlayed: "a:b" });
    expect(step(played, { type: "turn", query: null, tracks: [pick("C")] })).toMatchObject({
      focus: null,
      lastPlayed: "a:b",
    });
  });
});

describe("the profile", () => {
  it("returns to where it was when a rating is withdrawn", () => {
    const track = pick("Cherish");
    const disliked = learn(emptyProfile(), { type: "rate", track, rating: "dislike", was: "none" });
    expect(disliked).toMatchObject({ disliked: [track.id], taste: { artists: { Sade: -1 } } });
    expect(learn(disliked, { type: "rate", track, rating: "none", was: "dislike" })).toEqual(emptyProfile());
  });

  it("follows how taste moves, and keeps blocks through a reset", () => {
    const query = asking("activity", "running");
    const events = [
      { type: "block", ban: criterionOf(add("artist", "not", "Coldplay")) },
      { type: "turn", query, tracks: [pick("A", { energy: 0.9, popularity: 0.75 })] },
    ];
    const profile = events.reduce(learn, emptyProfile());
    expect(profile.taste).toMatchObject({
      activities: { running: 1 },
      trail: [{ genre: "soul", energy: 0.9, obscurity: 0.25 }],
    });
    expect(learn(profile, { type: "reset-taste" })).toEqual({ ...emptyProfile(), blocks: profile.blocks });
  });
});
