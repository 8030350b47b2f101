import { describe, expect, it } from "vitest";
import { Conversation, depsFor } from "@/testing/conversation";
import { starterCatalog } from "@/testing/starter-catalog";
import { artists, chips, talk } from "@/testing/talk";

it.each([
  [["Rule out Drake"], ["no Drake"]],
  [["veto Taylor Swift"], ["no Taylor Swift"]],
  [["Minnie Riperton? no thanks"], ["no Minnie Riperton"]],
  [["Nothing beats Motown"], ["Motown"]],
  [["I never say no to funk"], ["funk"]],
  [["I was born in 1985, play me some jazz"], ["jazz"]],
  [["Just got dumped, make me smile again"], ["happy"]],
  [
    ["70s soul", "you did a great job"],
    ["1970s", "soul"],
  ],
  [
    ["70s soul", "any last songs that fit the theme?"],
    ["1970s", "soul"],
  ],
  [["Songs by Juice WRLD", "can you add another artist"], ["like Juice WRLD"]],
  [["hip hop", "my in-laws will be there so nothing rude"], expect.arrayContaining(["hip hop", "no explicit lyrics"])],
  [["Protest songs about the Vietnam war"], ["about protest", "about the Vietnam war"]],
  [["Traurige deutsche Lieder für einen Regentag"], ["sad", expect.stringMatching(/German/), "for rainy weather"]],
  [["Songs like bohemian rapsody"], [expect.stringMatching(/^like “Bohemian Rhapsody”/)]],
])("reads %j", async (messages, expected) => expect(chips((await talk(...messages))[0])).toEqual(expected));

it.each([
  ["Don't ever recommend U2", "U2"],
  ["No Muse, ever", "Muse"],
])("takes %s for a lasting block", async (text, artist) => {
  const conversation = new Conversation(depsFor(starterCatalog));
  expect(artists(await conversation.say(text))).not.toContain(artist);
  expect(conversation.profile.blocks).toMatchObject([{ value: artist }]);
});

it("tells the liked from the boring", async () => {
  const [turn] = await talk("I like Arvo Pärt and Max Richter but find Mozart boring");
  expect(chips(turn)).toEqual([
    expect.stringMatching(/ Arvo Pärt$/),
    expect.stringMatching(/ Max Richter$/),
    expect.stringMatching(/^no .*Mozart/),
  ]);
  expect(turn.tracks).toHaveLength(3);
});

it("gives as many as were asked for", async () => {
  expect((await talk("Give me 10 of the best disco songs"))[0].tracks).toHaveLength(10);
});

it.each([
  ["What's the song that goes 'is this the real life'", "cannot search lyrics"],
  ["Czy możesz polecić jakąś smutną muzykę na wieczór?", "need a language model"],
])("says what it cannot do with %s", async (text, cause) => {
  expect((await talk(text))[0]).toMatchObject({ tracks: [], reply: expect.stringContaining(cause) });
});

describe("an edit in words", () => {
  async function after(text: string) {
    const conversation = new Conversation(depsFor(starterCatalog));
    const { tracks } = await conversation.say("trip hop");
    return { conversation, tracks, turn: await conversation.say(text) };
  }

  it("swaps one track for a named artist's, and rates nothing", async () => {
    const { conversation, tracks, turn } = await after("swap the third for something by The Prodigy");
    expect(artists(turn)).toEqual([tracks[0].artist, tracks[1].artist, "The Prodigy"]);
    expect([conversation.playlist, conversation.ratings, chips(turn)]).toEqual([turn.tracks, {}, ["trip hop"]]);
  });

  it.each(["remove the second one from the playlist", "keep the first one, change the other two"])(
    "that cannot be made changes nothing: %s",
    async (text) => {
      const { conversation, tracks, turn } = await after(text);
      expect([conversation.playlist, conversation.ratings]).toEqual([tracks, {}]);
      expect(turn.choices[0].action).toEqual({ type: "swap", trackId: tracks[1].id });
    },
  );

  it("keeps a ban that comes with it", async () => {
    expect(chips((await after("swap the second one, and no Moby please")).turn)).toEqual(["trip hop", "no Moby"]);
  });
});
