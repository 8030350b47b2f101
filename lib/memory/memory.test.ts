import { describe, expect, it } from "vitest";
import { makeTrack } from "@/lib/music/track";
import { vocabulary } from "@/testing/data";
import { adjust } from "./adjustments";
import { chipsOf, withoutChip } from "./chips";
import { emptyMemory, step } from "./memory";
import { emptyProfile, learn } from "./profile";
import { advance } from "./topic";

const wish = (type, value, role = "want") => ({ type, value, role });
const blank = emptyMemory().topic;
const after = (...changes) =>
  changes.reduce((topic, [flow, ...wishes]) => advance(topic, { flow, wishes, dials: {} }, vocabulary), blank);
const labels = (topic) => chipsOf(topic, vocabulary).map(({ label }) => label);
const pick = (title, known = {}) => ({ ...makeTrack("Sade", title, { genres: ["soul"], ...known }), reason: "" });

describe("the three moves", () => {
  const start = ["new", wish("artist", "Sade"), wish("activity", "cooking"), wish("genre", "country", "avoid")];

  it("narrows by keeping everything", () => {
    expect(labels(after(start, ["narrow", wish("mood", "sad")]))).toEqual([
      "by Sade",
      "for cooking",
      "sad",
      "no country",
    ]);
  });

  it("adds by replacing the subject and keeping the occasion", () => {
    expect(labels(after(start, ["add", wish("genre", "glam metal")]))).toEqual([
      "for cooking",
      "glam metal",
      "no country",
    ]);
  });

  it("starts a new topic with only the avoids", () => {
    expect(labels(after(start, ["new", wish("genre", "jazz")]))).toEqual(["jazz", "no country"]);
  });

  it("lets a mood push out its opposite, and a wish take back an avoid", () => {
    expect(labels(after(["new", wish("mood", "sad")], ["narrow", wish("mood", "happy")]))).toEqual(["happy"]);
    expect(labels(after(start, ["new", wish("genre", "country")]))).toEqual(["country"]);
  });

  it("removes exactly the chip that was named", () => {
    const topic = { ...after(start), dials: { ...blank.dials, obscurity: 0.9, deepCuts: true } };
    for (const { id, label } of chipsOf(topic, vocabulary)) {
      expect(labels(withoutChip(topic, id))).toEqual(labels(topic).filter((other) => other !== label));
    }
  });
});

describe("adjustments", () => {
  const from = { tracks: [pick("A", { energy: 0.7, year: 1990 })], dials: blank.dials };
  const adjusted = (axis, direction, value = null) =>
    adjust({ flow: "narrow", wishes: [], dials: {} }, { axis, direction, value }, from);

  it("moves from the tracks shown", () => {
    expect(adjusted("energy", "less").dials.energy).toBeCloseTo(0.4);
    expect(adjusted("year", "less").wishes[0].years.to).toBeLessThan(1990);
    expect(adjusted("year", "more").wishes[0].years.from).toBeGreaterThan(1990);
    expect(adjusted("genre", "less", "electronic").dials.less).toMatchObject([{ value: "electronic" }]);
  });
});

describe("memory", () => {
  it("keeps the first answer and all shown songs, but only recent answers", () => {
    const turns = Array.from({ length: 200 }, (_, n) => ({
      type: "turn",
      topic: after(["new", wish("artist", `Act ${n}`)]),
      tracks: [pick(`Song ${n}`)],
    }));
    const memory = turns.reduce(step, emptyMemory());
    expect(memory.firstAnswer[0].title).toBe("Song 0");
    expect(memory.shown).toHaveLength(200);
    expect(memory.answers.length + memory.earlierTopics.length).toBeLessThan(20);
    expect(labels(step(memory, { type: "undo" }).topic)).toEqual(["by Act 198"]);
  });

  it("takes the focus off what was played once a new answer comes", () => {
    const played = step(emptyMemory(), { type: "play", trackId: "a:b" });
    expect(played).toMatchObject({ focus: "a:b", lastPlayed: "a:b" });
    expect(step(played, { type: "turn", topic: null, tracks: [pick("C")] })).toMatchObject({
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
    const topic = after(["new", wish("activity", "running")]);
    const events = [
      { type: "block", wish: wish("artist", "Coldplay", "avoid") },
      { type: "turn", topic, tracks: [pick("A", { energy: 0.9, popularity: 0.75 })] },
    ];
    const profile = events.reduce(learn, emptyProfile());
    expect(profile.taste).toMatchObject({
      activities: { running: 1 },
      trail: [{ genre: "soul", energy: 0.9, obscurity: 0.25 }],
    });
    expect(learn(profile, { type: "reset-taste" })).toEqual({ ...emptyProfile(), blocks: profile.blocks });
  });
});
