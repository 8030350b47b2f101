import { describe, expect, it } from "vitest";
import { mean } from "@/lib/music/numbers";
import { Conversation, depsFor } from "@/testing/conversation";
import { vocabulary } from "@/testing/data";
import { starterCatalog } from "@/testing/starter-catalog";

const deps = depsFor(starterCatalog);
const talk = (seed) => new Conversation(deps, seed);
const ids = (turn) => turn.tracks.map(({ id }) => id);
const chips = (turn) => turn.chips.map(({ label }) => label);
const isOf = (genre) => (track) => track.genres.some((own) => vocabulary.isKindOf(own, genre));
const energyOf = (turn) => mean(turn.tracks.map(({ energy }) => energy));

async function expectThree(answer, holds) {
  const turn = await answer;
  expect(turn.tracks).toHaveLength(3);
  expect(turn.tracks.filter((track) => !holds(track))).toEqual([]);
  return turn;
}

describe("requests over the starter catalogue", () => {
  it.each([
    ["I need focus music for coding", (track) => track.instrumental && track.energy <= 0.5],
    ["Beatles-style but for working out", (track) => track.energy >= 0.7 && track.artist !== "The Beatles"],
    [
      "Sad 90s shoegaze, nothing heavy",
      (track) => isOf("shoegaze")(track) && track.year >= 1990 && track.year < 2000 && !track.moods.includes("heavy"),
    ],
    ["Hip hop, but no Kendrick Lamar", (track) => isOf("hip hop")(track) && !track.credits.includes("Kendrick Lamar")],
    ["songs by Peter, Paul and Mary, no punk", (track) => track.artist === "Peter, Paul and Mary"],
    ["artists like Heatwave, nothing by Shalamar", (track) => !["Heatwave", "Shalamar"].includes(track.artist)],
    ["songs by Thursday", (track) => track.artist === "Thursday"],
    ["Bands like Low", (track) => track.artist !== "Low"],
    ["Rough day, lift my mood", (track) => track.valence > 0.6],
    ["Songs by Earth, Wind & Fire from the 70s", (track) => track.artist === "Earth, Wind & Fire" && track.year < 1980],
    ["songs in French with female vocals", (track) => track.language === "fr" && track.voice === "female"],
    ["Taylor Swift but darker", (track) => track.artist !== "Taylor Swift"],
    ["jazz from Japan", (track) => track.country === "JP" && isOf("jazz")(track)],
    ["bands from Chicago", (track) => /chicago/i.test(track.genres + track.sound)],
    ["like Can", (track) => isOf("rock")(track) || isOf("electronic")(track)],
    ["metal but no screaming", (track) => isOf("metal")(track) && !track.moods.includes("aggressive")],
    ["rock from Brazil", (track) => track.country === "BR" && isOf("rock")(track)],
    ["piano music for sleep", (track) => track.instruments.includes("piano")],
    ["songs about heartbreak, no swearing", (track) => track.themes.includes("heartbreak") && !track.explicit],
    ["early David Bowie", (track) => track.artist === "David Bowie" && track.year < 1977],
  ])("answers %s", (text, holds) => expectThree(talk().say(text), holds));

  it("goes underground near a seed, then follows a reference towards jazz", async () => {
    const conversation = talk();
    const first = await expectThree(
      conversation.say("I want something like The Beatles but more underground"),
      (track) => track.popularity < 0.55,
    );
    const second = await expectThree(
      conversation.say("More like the last song but jazzier and good for studying"),
      (track) => /jazz/.test(track.genres.join()) || isOf("jazz")(track),
    );
    expect(second.meanings[0].meaning).toContain(first.tracks[2].title);
  });

  it("changes subject without piling up constraints", async () => {
    const conversation = talk();
    await expectThree(conversation.say("Duran Duran and Sade"), (track) =>
      ["Duran Duran", "Sade"].includes(track.artist),
    );
    await expectThree(conversation.say("some women too"), (track) => track.voice === "female");
    await expectThree(conversation.say("now glam metal"), isOf("glam metal"));
  });

  it("keeps an inherited decade for an artist who has it, and drops it for one who does not", async () => {
    const conversation = talk();
    await conversation.say("80s pop");
    await expectThree(conversation.say("add some Madonna"), (track) => track.year < 1990);
    const turn = await expectThree(conversation.say("add some Drake"), (track) => track.credits.includes("Drake"));
    expect(turn.notes.join()).toContain("1980s");
  });

  it("keeps giving new tracks for ten turns of more", async () => {
    const conversation = talk();
    const shown = ids(await conversation.say("artists like Radiohead"));
    for (let turn = 0; turn < 10; turn++) shown.push(...ids(await conversation.say("more")));
    expect(new Set(shown).size).toBe(33);
  });

  it("repeats itself for one seed and varies between seeds", async () => {
    const answers = await Promise.all(
      ["a", "a", "b", "c"].map(async (seed) => ids(await talk(seed).say("some soul")).join()),
    );
    expect(answers[0]).toBe(answers[1]);
    expect(new Set(answers).size).toBeGreaterThan(1);
  });

  it("plays a named song first, and gives the count that is asked for", async () => {
    const turn = await talk().say("play Smoke on the Water by Deep Purple", 5);
    expect(turn.tracks).toHaveLength(5);
    expect(turn.tracks[0]).toMatchObject({ title: "Smoke on the Water", reason: expect.stringContaining("asked for") });
  });

  it("holds a block across topics until it is lifted", async () => {
    const conversation = talk();
    await conversation.say("Never Coldplay again");
    await conversation.say("start over");
    expect(conversation.profile.blocks).toMatchObject([{ value: "Coldplay" }]);
    expect((await conversation.say("songs by Coldplay")).tracks).toEqual([]);
    await conversation.say("Coldplay is fine again");
    await expectThree(conversation.say("songs by Coldplay"), (track) => track.artist === "Coldplay");
  });

  it("lets likes in words sway later picks", async () => {
    const conversation = talk();
    const first = await conversation.say("some soul");
    await conversation.say("I love the first one");
    await conversation.say("I hate the second one");
    expect(conversation.profile.taste.artists).toEqual({ [first.tracks[0].artist]: 1, [first.tracks[1].artist]: -1 });
    const later = new Conversation(deps);
    later.profile = conversation.profile;
    expect(ids(await later.say("some soul"))).not.toContain(first.tracks[1].id);
  });

  it("starts something new from the listener's history, leaving out what was heard", async () => {
    const conversation = talk();
    const unprompted = await talk().say("artists like Slowdive");
    conversation.history = { artists: [{ name: "Slowdive", plays: 90 }], songs: ids(unprompted) };
    const turn = await expectThree(
      conversation.press({ type: "new-for-me" }),
      (track) => !ids(unprompted).includes(track.id),
    );
    expect(turn.personal).toBe(true);
    expect(JSON.stringify(conversation.memory.query)).not.toContain("Slowdive");
  });
});

describe("rulings out, corrections and undoing", () => {
  const after = async (...messages) => {
    const conversation = talk();
    for (const message of messages) await conversation.say(message);
    return { conversation, turn: conversation.results.at(-1).turn };
  };

  it.each([
    [["no explicit lyrics", "something else: party rap"], (track) => !track.explicit],
    [["rock, no vocals", "something else: jazz"], (track) => track.instrumental],
    [["jazz, no vocals", "actually vocals are fine", "songs by Sade"], (track) => track.artist === "Sade"],
    [["jazz, no vocals", "with female vocals"], (track) => track.voice === "female"],
    [["like Low", "no, I meant Slowdive"], (track) => track.artist !== "Slowdive"],
    [["like Tame Impala", "now some 70s Brazilian music"], (track) => track.country === "BR"],
    [["blues", "no I meant soul"], isOf("soul")],
    [
      ["play Creep by Radiohead and Karma Police by Radiohead and No Surprises by Radiohead"],
      (track) => track.artist === "Radiohead",
    ],
  ])("answers %j", async (messages, holds) => expectThree((await after(...messages)).turn, holds));

  it("keeps blocks on two songs of one title", async () => {
    const { conversation } = await after(
      "never play Hurt by Nine Inch Nails again",
      "never play Hurt by Johnny Cash again",
    );
    expect(conversation.profile.blocks.map(({ value }) => value.artist)).toEqual(["Nine Inch Nails", "Johnny Cash"]);
  });

  it("names in the reply only the artists who got a place, and says why the other did not", async () => {
    const { turn } = await after("songs by Nirvana and Dua Lipa from the 90s");
    expect(turn.reply).not.toContain("Dua Lipa");
    expect(turn.notes.join()).toMatch(/Dua Lipa.*1990s/);
  });

  it("names a ban that covers the request, and lifts it on a click", async () => {
    const { conversation, turn } = await after("no metal", "thrash metal");
    expect(turn).toMatchObject({ tracks: [], personal: true, reply: expect.stringContaining("no metal") });
    await expectThree(conversation.press(turn.choices[0].action), isOf("thrash metal"));
  });

  it("undoes a block or a dislike, and keeps the request", async () => {
    for (const message of ["never Miles Davis again", "I hate the first one"]) {
      const { conversation, turn } = await after("jazz", message, "undo");
      expect(conversation.profile).toMatchObject({ blocks: [], disliked: [] });
      expect(chips(turn)).toEqual(["jazz"]);
    }
  });

  it("swaps one track when told to in words", async () => {
    const { conversation, turn } = await after("some disco", "swap the second one");
    expect(ids(turn).map((id) => ids(conversation.results[0].turn).includes(id))).toEqual([true, false, true]);
  });

  it("starts afresh for a surprise, and asks when a ban leaves nothing", async () => {
    expect(chips((await after("sad songs for studying", "something else: surprise me")).turn)).toEqual(["a surprise"]);
    expect((await after("jazz", "no jazz")).turn).toMatchObject({
      tracks: [],
      reply: expect.stringContaining("no jazz"),
    });
  });
});

describe("turns that need no search", () => {
  it.each([
    ["hello", /Hello/],
    ["thanks!", /pleasure/],
    ["Any songs like this?", /artist and title/i],
    ["what genre is Roads by Portishead?", /trip hop.*1994/],
    ["undo", /nothing to undo/],
  ])("replies to %s", async (text, reply) => {
    expect(await talk().say(text)).toMatchObject({ tracks: [], reply: expect.stringMatching(reply) });
  });

  it("explains the track that is pointed at", async () => {
    const conversation = talk();
    const { tracks } = await conversation.say("some funk");
    expect((await conversation.say("why the second one?")).reply).toContain(tracks[1].reason);
  });
});

describe("buttons", () => {
  it("swaps one track and keeps the others in place", async () => {
    const conversation = talk();
    const before = ids(await conversation.say("some disco"));
    const after = ids(await conversation.press({ type: "swap", trackId: before[1] }));
    expect([after[0], after[2]]).toEqual([before[0], before[2]]);
    expect(before).not.toContain(after[1]);
  });

  it("adjusts, dials, removes a chip and undoes", async () => {
    const conversation = talk();
    const first = await conversation.say("90s rock");
    const calmer = await conversation.press({ type: "adjust", axis: "energy", direction: "less" });
    expect(energyOf(calmer)).toBeLessThan(energyOf(first));
    const obscure = await expectThree(
      conversation.press({ type: "dial", obscurity: 1 }),
      (track) => track.popularity < 0.5,
    );
    const removed = await conversation.press({
      type: "remove-chip",
      chipId: obscure.chips.find(({ label }) => label === "1990s").id,
    });
    expect(removed.text).toBe("Without “1990s”");
    expect(chips(removed)).not.toContain("1990s");
    expect(chips(await conversation.press({ type: "undo" }))).toEqual(chips(obscure));
  });

  it("seeds from a shown track, bans an artist for good, and fills a playlist without moving the topic", async () => {
    const conversation = talk();
    const [track] = (await conversation.say("some reggae")).tracks;
    expect(chips(await conversation.press({ type: "more-like", trackId: track.id })).join()).toContain(track.title);
    await conversation.press({
      type: "wish",
      flow: "narrow",
      forever: true,
      wishes: [{ type: "artist", value: track.artist, role: "avoid" }],
    });
    expect(conversation.profile.blocks).toMatchObject([{ value: track.artist }]);
    const { query } = conversation.memory;
    expect((await conversation.press({ type: "fill" }, 16)).tracks).toHaveLength(16);
    expect(conversation.memory.query).toEqual(query);
  });

  it("runs a recipe, or says what is wrong with its values", async () => {
    const recipe = (prompt, values) => talk().press({ type: "recipe", prompt, values });
    await expectThree(
      recipe("genre-in-era", { genre: "Funk", era: "70s" }),
      (track) => isOf("funk")(track) && track.year < 1980,
    );
    await expectThree(recipe("surprise", {}), (track) => track.reason !== "");
    expect((await recipe("mood", { mood: "blorpy" })).reply).toContain("“blorpy” as a mood");
    expect((await recipe("mood", {})).reply).toContain("needs a value");
  });
});
