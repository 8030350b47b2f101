import { describe, expect, it } from "vitest";
import { Conversation, depsFor } from "@/testing/conversation";
import { starterCatalog } from "@/testing/starter-catalog";
import { artists, chips, talk } from "@/testing/talk";

describe("slower or faster than a named seed", () => {
  it.each(["like Nick Drake but faster", "like Enya but faster", "like Slayer but slower"])("%s", async (text) => {
    const [turn] = await talk(text);
    expect(turn.reply).toContain("Three mid-paced tracks in the vein of");
    expect(turn.tracks.map(({ energy }) => energy !== null && energy > 0.2 && energy < 0.8)).toEqual([
      true,
      true,
      true,
    ]);
    expect(turn.notes).toEqual([]);
  });

  it("does not call a step down from the top livelier", async () => {
    const [turn] = await talk("like Slayer", "slower");
    expect(turn.reply).toBe("Three mid-paced tracks in the vein of Slayer.");
  });

  it("goes further from the seed before it gives up the pace just asked for", async () => {
    const [turn] = await talk("like Radiohead from Brazil", "slower");
    expect(Math.max(...turn.tracks.map(({ energy }) => energy))).toBeLessThan(0.4);
    expect(turn.notes).toEqual([expect.stringMatching(/too few close to Radiohead/)]);
  });

  it("says so when nothing is as slow as was asked", async () => {
    const [turn] = await talk("songs by Slayer", "slower", "slower");
    expect(turn.notes.join()).toMatch(/Too few tracks fit “\w+ energy”/);
    expect(turn.reply).not.toMatch(/calm|mid-paced/);
  });
});

it("explains two phrases for one track once", async () => {
  const [turn] = await talk("jazz", "I love the second one, more like the second track");
  expect(turn.understanding.references).toHaveLength(2);
  expect(turn.meanings.map(({ phrase }) => phrase)).toEqual(["the second one"]);
});

describe("older or newer than a named seed", () => {
  const standIn = "My sources do not say who influenced whom, so I looked for earlier music with a kindred sound.";

  it.each([
    ["like Nirvana but older", []],
    ["Who influenced Nirvana?", [standIn]],
    ["Nirvana's influences", [standIn]],
  ])("%s", async (text, notes) => {
    const [turn] = await talk(text);
    expect(turn.reply).toBe("Three tracks in the vein of Nirvana, from 1988 or earlier.");
    expect(turn.notes).toEqual(notes);
  });

  it("finds heirs after the seed's time", async () => {
    const [turn] = await talk("who was influenced by Kraftwerk?");
    expect(turn.tracks.map(({ year }) => (year ?? 0) > 1986)).toEqual([true, true, true]);
  });

  it.each([
    ["who influenced Nirvana? nothing from the 60s", ["like Nirvana", "up to 1988", "nothing from 1960s"]],
    ["like Frank Sinatra and Billie Eilish but older", ["like Frank Sinatra", "like Billie Eilish", "up to 1954"]],
    ["I'm not sure who influenced Nirvana", ["like Nirvana", "up to 1988"]],
    ["who was Nirvana influenced by?", ["like Nirvana", "up to 1988"]],
    ["artists that are influenced by Kraftwerk", ["like Kraftwerk", expect.stringMatching(/onwards$/)]],
    ["rock that is inspired by The Beatles", ["rock", "like The Beatles"]],
    ["not the bands that influenced Nirvana", ["no Nirvana"]],
  ])("dates %s", async (text, expected) => expect(chips((await talk(text))[0])).toEqual(expected));

  it("keeps years that were stated", async () => {
    const [turn] = await talk("like Nirvana but older, from the 70s");
    expect(turn.reply).toContain("from the 1970s");
  });
});

it.each(["now the opposite", "the opposite of that", "can you play the opposite", "something totally opposite"])(
  "%s turns the mood round",
  async (text) => {
    const [turn] = await talk("sad folk", text);
    expect(turn.reply).toBe("Three happy tracks.");
  },
);

it.each([
  [
    ["sad songs", "I don't want happy songs, quite the opposite"],
    ["sad", "nothing happy"],
  ],
  [
    ["sad jazz", "not the opposite, just a bit less sad"],
    ["jazz", "less sad"],
  ],
  [
    ["sad jazz", "these are too sad, I want the opposite"],
    ["jazz", "happy", "less sad"],
  ],
  [
    ["sad jazz", "same genre, opposite mood"],
    ["jazz", "happy", "same style"],
  ],
  [
    ["christmas songs", "for a winter evening"],
    ["about Christmas", "a touch of winter"],
  ],
  [
    ["upbeat rock", "angrier"],
    ["rock", "on the angry side"],
  ],
  [
    ["sad jazz", "enough sad, now the opposite"],
    ["happy", "nothing sad"],
  ],
  [["recommend the opposite of Slayer"], ["calm", "no Slayer"]],
  [["christmas songs", "what about summer"], ["a touch of summer"]],
  [["songs about summer", "how about winter"], ["a touch of winter"]],
  [
    ["sad songs", "my dad passed away, I want songs that inspired him"],
    expect.not.arrayContaining([expect.stringMatching(/\d{4}/)]),
  ],
  [["no metal", "I usually listen to metal but I want something that isn't metal"], ["no metal"]],
  [["jazz for people who hate jazz"], ["jazz", "well known"]],
  [["music for someone who hates pop"], ["no pop"]],
])("keeps what still holds after %j", async (messages, expected) => {
  const [turn] = await talk(...messages);
  expect(chips(turn)).toEqual(expected);
  expect(turn.tracks).toHaveLength(3);
});

it.each(["no, this is the exact opposite", "you gave me the opposite", "these are the opposite of that"])(
  "takes “%s” for a complaint",
  async (text) => {
    const [turn] = await talk("calm piano", text);
    expect([chips(turn), turn.reply]).toEqual([["calm", "piano"], expect.stringContaining("What was off")]);
  },
);

it("does not take a track for a seed when its opposite is wanted", async () => {
  const [turn] = await talk("thrash metal", "the opposite of the first one");
  expect(turn.chips).toMatchObject([{ id: expect.stringMatching(/^want:mood:/) }]);
  expect(Math.max(...turn.tracks.map(({ energy }) => energy))).toBeLessThan(0.4);
});

it("shows fewer tracks before any from another country", async () => {
  const [turn] = await talk("metal from Iceland");
  expect(artists(turn)).toEqual(["Sólstafir"]);
  expect(turn.reply).toBe("One metal track from Iceland.");
});

it("keeps a party with the grandparents clean", async () => {
  const [turn] = await talk("party music with my grandparents");
  expect(turn.tracks.map(({ explicit }) => explicit)).toEqual([false, false, false]);
  expect(turn.reply).toContain("No explicit lyrics");
});

it.each([
  [["punk under 2 minutes", "now some jazz"], ["jazz"]],
  [["songs in Spanish", "something instrumental"], ["instrumental"]],
  [["something instrumental", "in French"], ["in French"]],
  [
    ["rap in French", "German instead"],
    ["hip hop", expect.stringMatching(/^(?:in German|from Germany)$/)],
  ],
  [
    ["songs in French", "from Belgium"],
    ["in French", "from Belgium"],
  ],
  [["Seattle grunge", "Chicago blues"], ["Chicago blues"]],
  [
    ["songs by Metallica", "more obscure"],
    ["by Metallica", "deep cuts"],
  ],
  [["90s rock, 45 minutes long"], ["1990s", "rock", "45 minutes long"]],
])("an older limit never blocks what was just said: %j", async (messages, expected) => {
  const [turn] = await talk(...messages);
  expect(chips(turn)).toEqual(expected);
  expect(turn.tracks).toHaveLength(3);
});

it("offers to lift the ban that left nothing, and blames no wish that would have given way", async () => {
  const [turn] = await talk("no country", "something for a barbecue", "Johnny Cash songs");
  expect(turn.notes).toEqual([expect.stringMatching(/keep to “by Johnny Cash” and “no country”\.$/)]);
  expect(turn.choices.map(({ label }) => label)).toContain("Allow country");
});

it("widens to the genre from elsewhere before other music from the place", async () => {
  const conversation = new Conversation(depsFor(starterCatalog));
  const { choices } = await conversation.say("metal from Iceland");
  const { tracks } = await conversation.press(choices[0].action);
  expect(tracks.map(({ genres }) => /metal/.test(genres.join()))).toEqual([true, true, true]);
});

it("takes “more” after an empty answer for the same request", async () => {
  const [again, first] = await talk("punk under 2 minutes", "more");
  expect(again.notes).toEqual(first.notes);
  expect(again.choices[0].label).toBe("Widen the search");
});
