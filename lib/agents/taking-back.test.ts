import { describe, expect, it } from "vitest";
import { add, criterionOf } from "@/lib/query/criterion";
import { Conversation, depsFor } from "@/testing/conversation";
import { act, smallCatalog } from "@/testing/small-catalog";

const deps = depsFor(
  await smallCatalog([
    act("Miles Davis", ["So What", "Solar", "Milestones"], { genres: ["jazz"], fame: 5 }),
    act("Bill Evans", ["Peace Piece"], { genres: ["jazz"] }),
    act("Sonny Rollins", ["St. Thomas"], { genres: ["jazz"] }),
    act("Coldplay", ["Yellow"], { fame: 5 }),
    act("Nine Inch Nails", ["Hurt"], { fame: 5 }),
    act("Johnny Cash", ["Hurt"], { fame: 5 }),
  ]),
);
const COLDPLAY = criterionOf(add("artist", "not", "Coldplay"), { origin: "profile" });
const chips = (turn) => turn.chips.map(({ label }) => label);

async function after(...messages) {
  const conversation = new Conversation(deps);
  for (const message of messages) await conversation.say(message);
  return conversation;
}

describe("undo", () => {
  it.each([
    "songs by The Velvet Teaspoons",
    "what genre is The Velvet Teaspoons?",
    "unblock Coldplay",
    "swap the second one",
  ])("keeps the topic after “%s”, and takes it back only the second time", async (message) => {
    const conversation = await after("jazz", message);
    const first = await conversation.say("undo");
    expect([first.reply, chips(first)]).toEqual(["That left the request as it was: jazz.", ["jazz"]]);
    expect(chips(await conversation.press(first.choices.at(-1).action))).toEqual([]);
  });

  it("keeps the topic after more was asked for and there was none", async () => {
    const conversation = await after("songs by Miles Davis", "more");
    expect(chips(await conversation.say("undo"))).toEqual(["by Miles Davis"]);
  });

  it("takes back a change that came after a dead end at once", async () => {
    const conversation = await after("jazz", "songs by The Velvet Teaspoons", "songs by Coldplay");
    expect(chips(await conversation.say("undo"))).toEqual(["jazz"]);
  });

  it("brings back an avoid that was lifted", async () => {
    const conversation = await after("jazz, but no Miles Davis", "unblock Miles Davis");
    expect(chips(await conversation.say("undo"))).toEqual(["jazz", "no Miles Davis"]);
  });

  it("leaves a block from another session alone", async () => {
    const conversation = await after();
    conversation.profile = { ...conversation.profile, blocks: [COLDPLAY] };
    for (const message of ["jazz", "no Coldplay", "undo"]) await conversation.say(message);
    expect(conversation.profile.blocks).toEqual([COLDPLAY]);
  });

  it("does not tell visitors which track had been rated", async () => {
    const conversation = await after("jazz");
    const [track] = conversation.memory.firstAnswer;
    conversation.apply({ type: "rate", track, rating: "dislike", was: "none" });
    expect(await conversation.say("undo")).toMatchObject({
      reply: expect.stringContaining(track.title),
      personal: true,
    });
  });
});

describe("lifting a ban", () => {
  it.each([
    [[], "unblock Coldplay", "There was no ban on Coldplay to lift.", true],
    [["jazz, no Coldplay"], "unblock Coldplay", "Fine by me: the ban on Coldplay is lifted.", false],
    [["never Coldplay again", "start over"], "unblock Coldplay", "Fine by me: the ban on Coldplay is lifted.", true],
    [
      ["jazz, no Coldplay"],
      "unblock Coldplay and Miles Davis",
      "Fine by me: the ban on Coldplay is lifted. There was no ban on Miles Davis to lift.",
      true,
    ],
    [
      ["jazz, no metal"],
      "unblock thrash metal",
      "You asked for no metal before, and that still rules out thrash metal. Shall I lift it?",
      true,
    ],
  ])("after %j, answers “%s” with what happened", async (messages, text, reply, personal) => {
    expect(await (await after(...messages)).say(text)).toMatchObject({ reply, personal });
  });

  it("lets vocals back in after instrumentals were asked for", async () => {
    const turn = await (await after("instrumental jazz")).say("vocals are fine again");
    expect([turn.reply, chips(turn)]).toEqual(["Fine by me: the ban on vocals is lifted.", ["jazz"]]);
  });

  it("finds a song's block by its title alone, and spares another artist's song of that title", async () => {
    const banned = ["never play Hurt by Johnny Cash again", "never play Hurt by Nine Inch Nails again"];
    expect((await after(...banned, 'unblock the song "Hurt"')).profile.blocks).toEqual([]);
    expect((await after(...banned, "Hurt by Johnny Cash is fine again")).profile.blocks).toMatchObject([
      { value: { artist: "Nine Inch Nails" } },
    ]);
  });
});
