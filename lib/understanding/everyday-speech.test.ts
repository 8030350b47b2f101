import { afterEach, describe, expect, it, vi } from "vitest";
import { step } from "@/lib/memory/memory";
import { answered, entitiesIn, read, summarise } from "@/testing/reading";

afterEach(() => vi.useRealTimers());

describe("a command before a name", () => {
  it.each([
    ["unblock Hurt by Johnny Cash", "allow", ["Hurt", "Johnny Cash"]],
    ["unblock hurt by johnny cash", "allow", ["Hurt", "Johnny Cash"]],
    ["unban Jolene", "allow", ["Jolene"]],
    ["block Jolene", "feedback", ["Jolene"]],
    ["Block Rockin' Beats by The Chemical Brothers", "recommend", ["Block Rockin' Beats", "The Chemical Brothers"]],
  ])("%s", (text, intent, names) => {
    const understanding = read(text);
    expect([understanding.intent, understanding.entities.map(({ value }) => value)]).toEqual([intent, names]);
  });
});

describe("titles with no artist", () => {
  it.each([
    ["play Imagine", ["Imagine"]],
    ["play Yesterday, Imagine and Hallelujah", ["Yesterday", "Imagine", "Hallelujah"]],
    ["play yesterday and imagine", ["Yesterday", "Imagine"]],
    ["play Creep, Wonderwall and Zombie", ["Creep", "Wonderwall", "Zombie"]],
    ["put on Africa", ["Africa"]],
  ])("%s", (text, titles) => expect(entitiesIn(text)).toEqual(titles.map((title) => `want track ${title}`)));

  it.each(["play jazz and imagine", "play Jazz"])("finds none in %s", (text) => {
    expect(entitiesIn(text)).toEqual(["want genre jazz"]);
  });

  it("gives a song to an artist in the same list only if it is theirs", () => {
    expect(read("play Jolene and some Johnny Cash").relations).toEqual([]);
    expect(read("I love Dolly Parton and Jolene").relations).toEqual([{ work: "Jolene", artist: "Dolly Parton" }]);
    expect(read("play Jolene by Johnny Cash").relations).toEqual([{ work: "Jolene", artist: "Johnny Cash" }]);
  });
});

describe("plain words", () => {
  it.each([
    ["new music from the UK", ["want era 2027–2030", "want place united kingdom"]],
    ["any new British music?", ["want era 2027–2030", "want place united kingdom"]],
    ["what's good right now", ["want era 2027–2030"]],
    ["country from today", ["want genre country", "want era 2027–2030"]],
    ["Taylor Swift folklore vibes", ["like artist Taylor Swift"]],
    ["the opposite of Slayer", ["want mood calm", "avoid artist Slayer"]],
    ["the opposite of sad", ["want mood happy", "avoid mood sad"]],
    ["jazz for people who don't like jazz", ["want genre jazz"]],
    ["music for someone who hates jazz", ["avoid genre jazz"]],
    ["country for my dad who doesn't really like country", ["want genre country"]],
    ["metal for people that hate metal", ["want genre metal"]],
    ["I usually hate jazz but give me some jazz", ["want genre jazz"]],
    ["I usually listen to metal but want something that isn't metal", ["avoid genre metal"]],
    [
      "my son blasts Taylor Swift, I need pop that is not Taylor Swift",
      ["want genre pop", "avoid artist Taylor Swift"],
    ],
    ["I had a fight with my in-laws, angry metal please", ["want mood angry", "want genre metal"]],
    ["all ages rap", ["want activity family gathering", "want genre hip hop"]],
    ["rap that the whole family can enjoy", ["want genre hip hop", "want activity family gathering"]],
    ["hip hop to have on with my in-laws", ["want genre hip hop", "want activity family gathering"]],
    ["country that would convince someone who hates country", ["want genre country"]],
    ["recommend jazz even if I hate jazz", ["want genre jazz"]],
    ["I want to get into jazz but I've never liked jazz", ["want genre jazz"]],
    ["rap but no explicit rap", ["want genre hip hop", "want quality clean"]],
    ["pop songs, no sad pop", ["want genre pop", "avoid mood sad"]],
    ["Taylor Swift but not sad Taylor Swift", ["want artist Taylor Swift", "avoid mood sad"]],
    ["music for my dad who likes Queen", ["like artist Queen"]],
    ["all ages punk show", ["want genre punk"]],
    ["post workout pump up songs", ["want mood energetic"]],
    ["music for studying after my run", ["want activity studying"]],
    ["songs that mention summer", ["want theme summer"]],
    ["songs about love for a summer evening", ["want theme love", "blend theme summer"]],
    ["who was influenced by Kraftwerk", ["like artist Kraftwerk"]],
    ["something for after my run", ["want activity relaxing"]],
    ["French songs to learn the language", ["want language french"]],
    ["Motown but not the obvious hits", ["want genre motown"]],
    ["rap without the usual swearing", ["want genre hip hop", "want quality clean"]],
    ["rap but skip the usual Drake", ["want genre hip hop", "avoid artist Drake"]],
    ["my kids are asleep, play some Eminem", ["want artist Eminem"]],
    ["Eminem songs from when we were kids", ["want artist Eminem"]],
    ["music to forget my ex", ["want theme heartbreak"]],
    ["new england indie", ["want place united states", "want genre indie"]],
    ["play everything", []],
    ["songs from Japan", ["want place japan"]],
    ["songs from Boston", ["want artist Boston"]],
    ["breakup songs by women", ["want theme heartbreak", "want voice female"]],
    ["breakup songs by Women", ["want theme heartbreak", "want artist Women"]],
    ["a guy singing", ["want voice male"]],
    ["anything by the guy from Radiohead", ["want artist Radiohead"]],
    ["my wife likes Adele and I like Metallica", ["like artist Adele", "like artist Metallica"]],
    ["long day. something chill to cook dinner to", ["want mood mellow", "want activity cooking"]],
    ["hard day at work, need to switch off", ["want activity relaxing"]],
    ["songs for my 6 year old", ["want activity kids"]],
    ["songs for my 36 year old brother", []],
    ["something to scream in the car", ["want mood anthemic", "want activity road trip"]],
    ["christmas music", ["want theme christmas"]],
    ["forget the saxophone", ["avoid instrument saxophone"]],
    ["don't forget the saxophone", ["want instrument saxophone"]],
  ])("%s", (text, entities) => {
    vi.setSystemTime(new Date(2030, 5));
    expect(entitiesIn(text)).toEqual(entities);
  });
});

describe("two genres", () => {
  it.each([
    ["jazz metal", ["blend genre jazz", "want genre metal"]],
    ["drill rap", ["want genre drill"]],
    ["soul funk disco", ["want genre soul", "want genre funk", "want genre disco"]],
    ["jazz and metal", ["want genre jazz", "want genre metal"]],
    ["free jazz for a rock fan", ["want genre free jazz", "blend genre rock"]],
    ["classical for people who like techno", ["want genre classical", "blend genre techno"]],
    ["I'm a rock fan, no country", ["want genre rock", "avoid genre country"]],
    ["k-pop girl groups", ["want genre k-pop", "want voice female"]],
    ["60s girl groups", ["want era 1960s", "want genre girl group"]],
  ])("%s", (text, entities) => expect(entitiesIn(text)).toEqual(entities));
});

it.each(["Any similar song to this?", "anything like these I could try?", "songs similar to this (in style)"])(
  "asks which song is meant by %s",
  (text) => expect(read(text).question?.text).toMatch(/^Which song/),
);

describe("follow-ups", () => {
  it.each([
    ["not the usual suspects", { novelty: "obscure" }],
    ["I'm bored of everything I listen to", { surprise: true }],
    ["not so sugary", { adjustments: [{ text: "not so sugary", axis: "mood", value: null }] }],
    ["deeper cuts", { deepCuts: true }],
    ["dig deeper", { deepCuts: true }],
    ["something similar", { kindred: true }],
    ["other artists", { kindred: true }],
    ["I don't want other artists", { kindred: false }],
    ["too similar", { kindred: false }],
    ["something similar to what my gran played", { kindred: false }],
    ["something different", { surprise: true }],
    ["heard all those", { newToMe: true }],
    ["where do I start?", { novelty: "familiar" }],
    ["less old fashioned", { adjustments: [{ axis: "year", direction: "more" }] }],
    ["less whiny", { adjustments: [{ text: "less whiny", axis: "mood", value: null }] }],
  ])("%s", (text, preferences) => {
    expect(read(text, answered)).toMatchObject({ intent: "recommend", entities: [], preferences });
  });

  it("starts over when asked how to", () => expect(read("how do I start over", answered).intent).toBe("start-over"));

  it("takes an artist's new stuff for the later years", () => {
    expect(read("new stuff from Radiohead").preferences.period).toBe("late");
  });

  it.each([
    ["who are they similar to", "recommend", { stance: "similar", person: true }],
    ["what else have they done?", "recommend", { stance: "same-artist" }],
    ["who are they?", "identify", { stance: "ask" }],
  ])("points with they in %s", (text, intent, reference) => {
    const trackIds = [answered.answers[0]?.[0]?.id];
    expect(read(text, answered)).toMatchObject({ intent, references: [{ ...reference, trackIds }] });
  });

  it.each([
    ["who are they similar to", ["like artist Sade"]],
    ["play something by them", ["want artist Sade"]],
    ["he likes blues", ["want genre blues"]],
    ["make them slower", []],
    ["I love Weezer, more songs by them", ["want artist Weezer"]],
  ])("goes by the artist just asked about in %s", (text, entities) => {
    const understanding = read(text, step(answered, { type: "discuss", artist: "Sade" }));
    expect([summarise(understanding), understanding.references]).toEqual([entities, []]);
  });

  it("prefers a track that the message points at to that artist", () => {
    const memory = step(answered, { type: "discuss", artist: "Sade" });
    expect(read("the second one is great, more by them", memory).entities).toEqual([]);
  });
});
