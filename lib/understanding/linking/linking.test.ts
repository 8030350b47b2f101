import { afterEach, describe, expect, it, vi } from "vitest";
import { readLabelled, summarise } from "@/testing/reading";
import { numbersIn } from "./numbers";

afterEach(() => vi.useRealTimers());

describe("names", () => {
  it.each([
    ["{bjork|artist}", ["want artist Björk"]],
    ["like {Кино|artist:like} or {!!!|artist:like}", ["like artist Kino", "like artist !!!"]],
    ["{Billy Eyelish|artist}", ["want artist Billie Eilish"]],
    ["{Curve|artist}", ["want artist Curve"]],
    ["{The Velvet Teaspoons|artist}", ["want artist The Velvet Teaspoons"]],
    ["like {bohemian rapsody|track:like}", ["like track Bohemian Rhapsody"]],
    ["like {bohemian rapsody|artist:like}", ["like track Bohemian Rhapsody"]],
    ["like {ok computer|track:like}", ["like album OK Computer"]],
    ["like {massive attack|track:like}", ["like artist Massive Attack"]],
    ["{Earth|artist}, {Wind|artist} & {Fire|artist}", ["want artist Earth, Wind & Fire"]],
    ["{drake kendrick lamar|artist}", ["want artist Drake", "want artist Kendrick Lamar"]],
    ["daft {punk|genre:like}-ish", ["like artist Daft Punk"]],
    ["{arctic monkies|genre=other}", ["want artist Arctic Monkeys"]],
    ["{Jolene|artist}", ["want track Jolene"]],
    ["artists like {bossa nova|artist:like}", ["want genre bossa nova"]],
    ["Кино", ["want artist Kino"]],
  ])("%s", async (line, entities) => expect(summarise(await readLabelled(`new: ${line}`))).toEqual(entities));

  it.each([
    ["{Creep|track} by {Radiohead|artist:by} and {Roads|track} by {Portishead|artist:by}", ["Radiohead", "Portishead"]],
    ["{Roads|track} and {Glory Box|track} by {Portishead|artist:by}", ["Portishead", "Portishead"]],
    ["{Jolene|track} and {Hurt|track} by {Johnny Cash|artist:by}", ["Johnny Cash"]],
    ["{Jolene|track} by {Johnny Cash|artist}", ["Johnny Cash"]],
    ["{Jolene|track} and some {Johnny Cash|artist}", []],
    ["{Dolly Parton|artist} and {Jolene|track}", ["Dolly Parton"]],
  ])("credits the works of %s", async (line, artists) => {
    expect((await readLabelled(`new: ${line}`)).relations.map(({ artist }) => artist)).toEqual(artists);
  });

  it("gives a credited artist the role of the work", async () => {
    const read = await readLabelled("new: not {Creep|track:avoid} by {Radiohead|artist:by}");
    expect(summarise(read)).toEqual(["avoid track Creep", "avoid artist Radiohead"]);
  });
});

describe("terms", () => {
  it.each([
    ["{rap|genre}", ["want genre hip hop"]],
    ["{raggae|genre=other}", ["want genre reggae"]],
    ["{dark|mood} {ambient|genre}", ["want genre dark ambient"]],
    ["{techno dubstep|genre=other}", ["want genre techno", "want genre dubstep"]],
    ["{proper old grunge|genre=other}", ["want genre grunge"]],
    ["not {the 70s or 90s|era:avoid=in}", ["avoid era 1970s", "avoid era 1990s"]],
    ["{dreamy|genre=other}", ["want mood dreamy"]],
    ["{weepies|mood=sad}", ["want mood sad"]],
    ["about {the Vietnam war|theme=other}", ["want theme the Vietnam war"]],
    [
      "no {singing|voice:avoid}, nothing {rude|quality:avoid=explicit}",
      ["want voice instrumental", "want quality clean"],
    ],
    ["born in {1985|era:mention}, {jazz|genre}", ["want genre jazz"]],
  ])("%s", async (line, entities) => expect(summarise(await readLabelled(`new: ${line}`))).toEqual(entities));

  it("keeps the words when the encoder's value is a guess", async () => {
    const read = await readLabelled("new: {whiny|mood=sad}", undefined, { text: "whiny", valueOdds: 0.2 });
    expect(summarise(read)).toEqual(["want mood whiny"]);
  });
});

it.each([
  ["1994|era=in", 1994, 1994],
  ["late '80s|era=late", 1985, 1989],
  ["mid-to-late 70s|era=late", 1973, 1979],
  ["late 70s early 80s|era=in", 1975, 1984],
  ["70s to 90s|era=in", 1970, 1999],
  ["1975-80|era=in", 1975, 1980],
  ["nineteen eighty-four|era=in", 1984, 1984],
  ["the eighties|era=in", 1980, 1989],
  ["the noughties|era=in", 2000, 2009],
  ["años ochenta|era=in", 1980, 1989],
  ["90er|era=in", 1990, 1999],
  ["the 1800s|era=in", 1800, 1899],
  ["before 1980|era=before", 1000, 1979],
  ["since 2016|era=since", 2016, 2999],
  ["the last five years|era=last", 2025, 2030],
  ["the past decade|era=last", 2020, 2030],
  ["the last 18 months|era=last", 2028, 2030],
  ["twenty years ago|era=ago", 2009, 2011],
  ["this year|era=this-year", 2030, 2030],
  ["new|era=recent", 2027, 2030],
  ["disco era|era", 1974, 1980],
  ["before the disco era|era=before", 1000, 1973],
  ["the 20th century onwards|era=since", 1900, 2999],
])("dates {%s}", async (phrase, from, to) => {
  vi.setSystemTime(new Date(2030, 5));
  expect((await readLabelled(`new: from {${phrase}}`)).entities.map(({ years }) => years)).toEqual([{ from, to }]);
});

it.each([
  ["under 2 minutes|length=under", "length", { from: 0, to: 120 }],
  ["over 4:30|length:avoid=over", "length", { from: 0, to: 270 }],
  ["3 to 4 minutes|length=between", "length", { from: 180, to: 240 }],
  ["60 to 90 seconds|length=between", "length", { from: 60, to: 90 }],
  ["under 3 minutes 30 seconds|length=under", "length", { from: 0, to: 210 }],
  ["two and a half minutes or less|length=under", "length", { from: 0, to: 150 }],
  ["at least a minute|length=over", "length", { from: 60, to: 86_400 }],
  ["menos de tres minutos|length=under", "length", { from: 0, to: 180 }],
  ["under 90 second|length=under", "length", { from: 0, to: 90 }],
  ["under 1 hour|length=under", "unchecked", "under 1 hour"],
  ["under half a minute|length=under", "length", { from: 0, to: 30 }],
  ["unter 2,5 Minuten|length=under", "length", { from: 0, to: 150 }],
  ["moins de 3min30|length=under", "length", { from: 0, to: 210 }],
  ["two-minute|length=about", "length", { from: 102, to: 138 }],
  ["170bpm|tempo=about", "tempo", { from: 165, to: 175 }],
  ["one forty bpm|tempo=about", "tempo", { from: 136, to: 144 }],
  ["9000 bpm|tempo=about", "unchecked", "9000 bpm"],
  ["an hour|duration", "unchecked", "an hour"],
  ["build up slowly|shape=build", "unchecked", "build up slowly"],
  ["from my library|option=owned", "unchecked", "from my library"],
])("reads the limit {%s}", async (phrase, field, value) => {
  expect((await readLabelled(`new: {${phrase}}`)).preferences.limits).toMatchObject([{ field, op: "is", value }]);
});

it("ends a negation at the comma before a figure", async () => {
  const { preferences } = await readLabelled("new: no {rap|genre:avoid}, {under 110 bpm|tempo:avoid=under}");
  expect(preferences.limits).toMatchObject([{ value: { from: 0, to: 110 } }]);
});

it.each([
  ["twenty-five", [25]],
  ["half a dozen", [6]],
  ["zehn, dix, dieci", [10, 10, 10]],
  ["the seventh", [7]],
  ["constructor", []],
])("finds the numbers in %s", (text, numbers) => expect(numbersIn(text)).toEqual(numbers));
