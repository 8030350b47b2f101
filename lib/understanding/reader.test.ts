import { afterEach, describe, expect, it, vi } from "vitest";
import { answered, entitiesIn, read, summarise } from "@/testing/reading";

afterEach(() => vi.useRealTimers());

describe("names", () => {
  it.each([
    ["Something like Roads by Portishead", ["like track Roads", "like artist Portishead"]],
    ["Glory Box- portishead", ["like track Glory Box", "like artist Portishead"]],
    [
      "Like Don’t Stop by Fleetwood Mac",
      [expect.stringMatching(/^like track Don.t Stop$/), "like artist Fleetwood Mac"],
    ],
    ["songs like no surprises by radiohead", ["like track No Surprises", "like artist Radiohead"]],
    ["play Purple Rain by Prince", ["want track Purple Rain", "want artist Prince"]],
    ["albums like OK Computer", ["like album OK Computer"]],
    ["Bands like Low", ["like artist Low"]],
    ["Songs by Slint", ["want artist Slint"]],
    ["Songs by The Velvet Teaspoons", ["want artist The Velvet Teaspoons"]],
    ["can you add some zolvex", ["want artist zolvex"]],
    ["Songs by Earth, Wind & Fire from the 70s", ["want artist Earth, Wind & Fire", "want era 1970s"]],
    ["Like Björk or Sigur Rós", ["like artist Björk", "like artist Sigur Rós"]],
    ["like bjork", ["like artist Björk"]],
    ["Like Кино", ["like artist Kino"]],
    ["like !!! or AC/DC", ["like artist !!!", "like artist AC/DC"]],
    ["something like Billy Eyelish", ["like artist Billie Eilish"]],
    ["Sinatra for Christmas", ["want artist Frank Sinatra", "want theme christmas"]],
    ["Duran Duran and Sade", ["want artist Duran Duran", "want artist Sade"]],
    ["Beatles-style but for working out", ["like artist The Beatles", "want activity workout"]],
    ["I love Joni Mitchell, what else?", ["like artist Joni Mitchell"]],
    ["I like Weezer, can we add some of their songs?", ["want artist Weezer"]],
    ["songs by yes", ["want artist Yes"]],
    ["like Radiohead but not Radiohead", ["like artist Radiohead"]],
    ["songs like smells like teen spirit", ["like track Smells Like Teen Spirit"]],
    ["play No Doubt", ["want artist No Doubt"]],
    ["music for staring out of a train window", []],
    ["yes, something dreamy!!!", ["want mood dreamy"]],
  ])("%s", (text, entities) => expect(entitiesIn(text)).toEqual(entities));

  it.each([
    "songs for lying in a hammock",
    "music for a bench beside a pond",
    "music for watching a pendulum go back and forth",
    "something for a submarine running out of air",
    "something for a lab full of mad inventors",
    "something for a drab overcast Tuesday",
    "music for sorting stamps by candlelight",
    "songs for unbuttoning a shirt by lamplight",
    "slow-motion explosions",
    "music for a fast food queue",
  ])("reads nothing into %s", (text) => expect(entitiesIn(text)).toEqual([]));

  it.each([
    ["on the subject of war", ["want theme war"]],
    ["songs by war", ["want artist War"]],
    ["something like hammock", ["like artist Hammock"]],
    ["play a pendulum song", ["want artist Pendulum"]],
    ["Bands like Radiohead but from Japan", ["like artist Radiohead", "want place japan"]],
    ["can you play Wheezer", ["want artist Weezer"]],
    ["what about dorrin wayne shalvey", ["want artist dorrin wayne shalvey"]],
    ["how about too late by sade", ["want track too late", "want artist Sade"]],
    ["play deep cuts by Queen", ["want artist Queen"]],
  ])("goes by the words around the name in %s", (text, entities) => expect(entitiesIn(text)).toEqual(entities));

  it.each([
    ["artists like 311", ["like artist 311"]],
    ["groups similar to 112 and 702, no jazz", ["like artist 112", "like artist 702", "avoid genre jazz"]],
    ["songs by 702", ["want artist 702"]],
    ["rock, no 311", ["want genre rock", "avoid artist 311"]],
    ["bands like HIM", ["like artist HIM"]],
    ["bands like yes", ["like artist Yes"]],
    ["bands like live", ["like artist Live"]],
    ["bands like Future and Other", ["like artist Future", "like artist Other"]],
    ["songs like 1979", ["like track 1979"]],
    ["bands like him", []],
    ["bands like THIS", []],
    ["bands like mine", []],
    ["artists like jazz", ["want genre jazz"]],
    ["bands like Low and thanks", ["like artist Low"]],
    ["give me some 100 songs", []],
    ["I love Weezer, more songs by them", ["want artist Weezer"]],
  ])("tells a name that looks like none by its slot in %s", (text, entities) => {
    expect(entitiesIn(text)).toEqual(entities);
  });

  it("tells a band from a pronoun by its capitals when there is something to point at", () => {
    expect(summarise(read("bands like HIM", answered))).toEqual(["like artist HIM"]);
    for (const text of ["bands like him", "more like THEM"])
      expect(read(text, answered)).toMatchObject({ entities: [], references: [{ stance: "similar" }] });
  });

  it.each(["asdkjh qwe", "qwerty", "jjjjjjjj", "fjdksla", "sdkjfh qwoieu"])("takes %s for no name", (text) => {
    expect(entitiesIn(text)).toEqual([]);
  });

  it.each(["mstrkrft", "zolvex", "Tyler Poi", "songs by asdkjh"])("still takes %s for an artist", (text) => {
    expect(read(text).entities).toMatchObject([{ type: "artist" }]);
  });

  it.each([
    "alternatives to Sade",
    "contemporaries of Sade",
    "a cross between Sade and Burial",
    "the Japanese Sade",
    "a male version of Sade",
  ])("wants others than the artist in %s", (text) => expect(entitiesIn(text)).toContain("like artist Sade"));

  it("ties each work to its artist", () => {
    expect(read("like Creep by Radiohead and Roads by Portishead").relations).toEqual([
      { work: "Creep", artist: "Radiohead" },
      { work: "Roads", artist: "Portishead" },
    ]);
  });
});

describe("terms and negation", () => {
  it.each([
    ["Hip hop, but no Nas", ["want genre hip hop", "avoid artist Nas"]],
    ["Like Pink Floyd, and no country", ["like artist Pink Floyd", "avoid genre country"]],
    ["I don't like rap, something for my therapy session", ["avoid genre hip hop", "want activity therapy"]],
    [
      "I'd like sad 90s shoegaze, nothing heavy",
      ["want mood sad", "want era 1990s", "want genre shoegaze", "avoid mood heavy"],
    ],
    ["rock, no metal or punk", ["want genre rock", "avoid genre metal", "avoid genre punk"]],
    ["no rap, jazz please", ["avoid genre hip hop", "want genre jazz"]],
    ["no, I want jazz", ["want genre jazz"]],
    ["I wouldn't mind some ska", ["want genre ska"]],
    ["non-English pop", ["avoid language english", "want genre pop"]],
    ["No vocals please", ["want voice instrumental"]],
    ["no instrumentals", ["want voice vocal"]],
    ["rap with no swearing", ["want genre hip hop", "want quality clean"]],
    ["Rough day, lift my mood", ["want mood uplifting"]],
    ["I'm sad, cheer me up", ["want mood uplifting"]],
    ["jazzier and sadder", ["blend genre jazz", "blend mood sad"]],
    ["rock with a hint of country", ["want genre rock", "blend genre country"]],
    ["I live in the country and clean the house", ["want activity cleaning"]],
    ["give us a song about the sea", ["want theme sea"]],
    ["agressive raggae", ["want mood aggressive", "want genre reggae"]],
    ["songs in French", ["want language french"]],
    ["punk for repainting the shed", ["want genre punk", "want activity repainting the shed"]],
    ["hip hop infused with jazz", ["want genre hip hop", "blend genre jazz"]],
    ["rock influenced by funk", ["want genre rock", "blend genre funk"]],
    ["jazz-infused hip hop", ["blend genre jazz", "want genre hip hop"]],
    ["a fusion of funk and techno", ["want genre funk", "want genre techno"]],
    ["music to code to", ["want activity coding"]],
    ["songs to drive to", ["want activity road trip"]],
    ["jazz to read by", ["want genre jazz", "want activity reading"]],
    ["folk while I knit", ["want genre folk", "want activity painting"]],
    ["I want to read more about jazz", ["want genre jazz"]],
    ["folk with lyrics on war", ["want genre folk", "want theme war"]],
    ["jazz, and I mean jazz", ["want genre jazz"]],
    ["I hate everything but jazz", ["want genre jazz"]],
    ["I don't hate country", ["want genre country"]],
    ["I never get tired of ABBA", ["like artist ABBA"]],
    ["I can't live without Prince", ["like artist Prince"]],
    ["I can do without vocals", ["want voice instrumental"]],
    ["my wife hates country", ["avoid genre country"]],
    ["I'm done with Radiohead", ["avoid artist Radiohead"]],
    ["I used to like Coldplay but not anymore", ["avoid artist Coldplay"]],
    ["jazz, hold the saxophone", ["want genre jazz", "avoid instrument saxophone"]],
    ["house w/o lyrics", ["want genre house", "want voice instrumental"]],
    ["mid-to-late 70s soul", ["want era 1973–1979", "want genre soul"]],
  ])("%s", (text, entities) => expect(entitiesIn(text)).toEqual(entities));

  it.each([
    ["the late '80s", 1985, 1989],
    ["70s to 90s", 1970, 1999],
    ["between 1965 and 1972", 1965, 1972],
    ["1991-94", 1991, 1994],
    ["before 1980", 1000, 1979],
    ["since 2016", 2016, 2999],
    ["the 1800s", 1800, 1899],
    ["last century", 1900, 1999],
    ["the noughties", 2000, 2009],
    ["the last five years", 2025, 2030],
    ["this year", 2030, 2030],
    ["recent releases", 2027, 2030],
    ["the disco era", 1974, 1980],
    ["before the disco era", 1000, 1973],
    ["after the disco era", 1981, 2999],
    ["the 20th century onwards", 1900, 2999],
  ])("dates music from %s", (phrase, from, to) => {
    vi.setSystemTime(new Date(2030, 5));
    expect(read(`music from ${phrase}`).entities.map(({ years }) => years)).toEqual([{ from, to }]);
  });
});

describe("preferences", () => {
  it.each([
    [
      "like The Beatles but more underground",
      { novelty: "obscure", adjustments: [{ axis: "popularity", direction: "less" }] },
    ],
    ["slower", { adjustments: [{ axis: "energy", direction: "less" }] }],
    ["some older stuff", { adjustments: [{ axis: "year", direction: "less" }] }],
    ["less electronic", { adjustments: [{ axis: "genre", direction: "less", value: "electronic" }] }],
    ["too heavy", { adjustments: [{ text: "too heavy", axis: "mood", direction: "less", value: "heavy" }] }],
    ["nothing too mainstream", { novelty: "obscure", adjustments: [] }],
    ["something new for me", { newToMe: true }],
    ["deep cuts by Queen", { deepCuts: true }],
    ["Bowie minus the big hits", { deepCuts: true, novelty: null }],
    ["synthpop minus the big hits", { deepCuts: false, novelty: "obscure" }],
    ["two more like the third", { count: 2 }],
    ["early Pink Floyd", { period: "early" }],
    ["surprise me", { surprise: true }],
    ["give me five", { count: 5 }],
    ["twenty five upbeat tracks", { count: 25 }],
    ["100 songs", { count: 25 }],
    ["a playlist of funk", { count: 10 }],
    ["more like number 2", { count: null }],
    ["exactly like Burial, same mood", { likeness: { closeness: "exact", aspects: ["mood"] } }],
    ["music from Interstellar", { soundtrack: "Interstellar" }],
    ["no, I meant jazz", { correction: true }],
    ["Never Coldplay again", { forever: true }],
    ["like https://example.com/track/1.", { links: ["https://example.com/track/1"] }],
  ])("%s", (text, preferences) => expect(read(text, answered).preferences).toMatchObject(preferences));
});

describe("conversation", () => {
  it.each([
    ["hello", "greeting"],
    ["thanks!", "thanks"],
    ["thanks, now some jazz", "recommend"],
    ["these are great! can you add more?", "recommend"],
    ["what can you do?", "help"],
    ["what is the capital of France", "off-topic"],
    ["music for staring out of a train window", "recommend"],
    ["why that one?", "explain"],
    ["why your very first suggestion?", "explain"],
    ["why not some jazz?", "recommend"],
    ["what genre is this?", "identify"],
    ["I hate the third one", "feedback"],
    ["Never Coldplay again", "feedback"],
    ["Coldplay is fine again", "allow"],
    ["undo", "undo"],
    ["start over", "start-over"],
  ])("%s is %s", (text, intent) => expect(read(text, answered).intent).toBe(intent));

  it.each([
    ["more", "narrow"],
    ["but slower", "narrow"],
    ["only the 90s ones", "narrow"],
    ["some women too", "narrow"],
    ["make me a playlist", "narrow"],
    ["some Sade too", "add"],
    ["now glam metal", "add"],
    ["ok, now something for dinner", "new"],
    ["more like the second one but jazzier", "add"],
    ["something else: music for sleep", "new"],
    ["Sad 90s shoegaze, nothing heavy", "new"],
    ["music for staring out of a train window", "new"],
  ])("%s moves by %s", (text, flow) => expect(read(text, answered).flow).toBe(flow));

  it("starts a new topic when there is none", () => {
    expect(read("some Sade too").flow).toBe("new");
  });

  it.each([
    ["more like the second one", "similar", ["Vitamin C"]],
    ["the Portishead one was lovely", "praise", ["Roads"]],
    ["I loved Roads", "praise", ["Roads"]],
    ["not the 70s one", "dislike", ["Vitamin C"]],
    ["the third is my least favourite", "dislike", ["Talisman"]],
    ["the last one, not so much", "dislike", ["Talisman"]],
    ["none of them work", "dislike", ["Roads", "Vitamin C", "Talisman"]],
    ["the second one isn't bad", "praise", ["Vitamin C"]],
    ["can't get enough of the first one", "praise", ["Roads"]],
    ["I can't live without the first one", "praise", ["Roads"]],
    ["more by that artist", "same-artist", ["Roads"]],
    ["never play this artist again", "avoid-artist", ["Roads"]],
    ["why the last one?", "ask", ["Talisman"]],
  ])("%s: %s", (text, stance, titles) => {
    const shown = answered.answers.flat();
    const trackIds = titles.map((title) => shown.find((track) => track.title === title)?.id);
    expect(read(text, answered)).toMatchObject({ entities: [], references: [{ stance, trackIds }] });
  });

  it("takes the others to be those not just named", () => {
    const { references } = read("keep the first, swap the others", answered);
    expect(references.map(({ stance, trackIds }) => [stance, trackIds.length])).toEqual([
      ["praise", 1],
      ["dislike", 2],
    ]);
  });

  it("asks for artist and title when there is nothing to point at", () => {
    const { intent, question } = read("Any songs like this?");
    expect([intent, question?.text]).toEqual(["clarify", expect.stringContaining("artist and title")]);
  });

  it("offers the shown tracks when a phrase fits none", () => {
    expect(read("more like the reggae one", answered).question?.choices).toHaveLength(3);
  });

  it("splits a many-sided request", () => {
    const { facets, complexity } = read("Beatles-style but for working out, no ballads");
    expect([complexity, facets.map(({ text }) => text)]).toEqual([
      "complex",
      ["Beatles-style", "for working out", "no ballads"],
    ]);
  });
});
