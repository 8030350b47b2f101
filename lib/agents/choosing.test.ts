import { describe, expect, it } from "vitest";
import { Conversation, depsFor } from "@/testing/conversation";
import { act, imported, smallCatalog } from "@/testing/small-catalog";

const talk = async (acts, imports = []) => new Conversation(depsFor(await smallCatalog(acts, imports)));
const titles = (turn) => turn.tracks.map(({ title }) => title).sort();
const artists = (turn) => turn.tracks.map(({ artist }) => artist).sort();

describe("choosing tracks", () => {
  const bristol = [
    act("Portishead", ["Roads | 1994 | Dummy | 1 | sad", "Glory Box | 1994"], {
      genres: ["trip hop"],
      kin: ["Tricky"],
    }),
    act("Tricky", ["Black Steel | 1995 | | 5 | aggressive", "Aftermath | 1994 | | 1 | sad"], { genres: ["trip hop"] }),
  ];

  it("never offers the seed, and goes by the song's own mood and pace", async () => {
    expect(titles(await (await talk(bristol)).say("Something like Roads by Portishead"))).toEqual(["Aftermath"]);
  });

  it("falls back from an unknown song to its artist, and says so", async () => {
    const turn = await (await talk(bristol)).say("Songs like Magic Doors by Portishead");
    expect(artists(turn)).toEqual(["Tricky"]);
    expect(turn.notes.join()).toContain("“Magic Doors” by Portishead, so I went by the artist");
  });

  it("gives two tracks and a note when an artist has two", async () => {
    const turn = await (await talk([...bristol, act("Slint", ["Washer", "Nosferatu Man"])])).say("Songs by Slint");
    expect(titles(turn)).toEqual(["Nosferatu Man", "Washer"]);
    expect(turn.notes.join()).toContain("Only two tracks fit");
  });

  it("says when no source knows an artist, and labels a substitute", async () => {
    const alone = await (await talk(bristol)).say("Songs by The Velvet Teaspoons");
    expect(alone).toMatchObject({ tracks: [], reply: expect.stringContaining("could not find The Velvet Teaspoons") });
    const withGenre = await (await talk(bristol)).say("Trip hop songs by The Velvet Teaspoons");
    expect(withGenre.reply).toMatch(/^Instead/);
    expect(withGenre.notes.join()).toContain("could not find The Velvet Teaspoons");
  });

  it("keeps an avoided artist out of guest and joint credits", async () => {
    const rap = { genres: ["hip hop"] };
    const conversation = await talk([
      act("Nas", ["One Love"], rap),
      act("Nas & Damian Marley", ["Patience"], rap),
      act("Raekwon", ["Verbal Intercourse | 1995 | | 3 | | | with Nas", "Ice Cream"], rap),
      act("Lil Nas X", ["Panini"], rap),
    ]);
    expect(titles(await conversation.say("Hip hop, but no Nas"))).toEqual(["Ice Cream", "Panini"]);
  });

  it("avoids a genre with its kinds", async () => {
    const conversation = await talk([
      act("Pink Floyd", ["Time"], { kin: ["Camel", "Sturgill Simpson"] }),
      act("Camel", ["Ice"]),
      act("Sturgill Simpson", ["Turtles All the Way Down"], { genres: ["rock", "outlaw country"] }),
    ]);
    expect(artists(await conversation.say("Like Pink Floyd, and no country"))).toEqual(["Camel"]);
  });

  it("takes only tracks known to be instrumental for no vocals", async () => {
    const conversation = await talk(
      [act("Tycho", ["A Walk"], { voice: "none" }), ...bristol],
      [imported("Somebody", "Unmeasured")],
    );
    expect(titles(await conversation.say("No vocals please"))).toEqual(["A Walk"]);
  });

  it("does not take a reissue's date, or an unknown one, for the year", async () => {
    const conversation = await talk(
      [
        act("Led Zeppelin", ["Black Dog | 1971"]),
        act("The Strokes", ["Reptilia | 2003"]),
        act("Undated", ["Sometime"]),
      ],
      [imported("Led Zeppelin", "Black Dog - 2005 Remaster", { year: 2005 })],
    );
    expect(titles(await conversation.say("2000s rock"))).toEqual(["Reptilia"]);
  });

  it("gives one version of a song: the studio one unless live is asked for", async () => {
    const takes = ["Lithium - Live at Reading", "Lithium - Remastered"].map((title) => imported("Nirvana", title));
    const nirvana = [act("Nirvana", ["Lithium | 1991"], { fame: 5 })];
    expect(titles(await (await talk(nirvana, takes)).say("Songs by Nirvana"))).toEqual(["Lithium"]);
    expect(titles(await (await talk(nirvana, takes)).say("Live versions of songs by Nirvana"))).toEqual([
      "Lithium - Live at Reading",
    ]);
  });

  it("does not offer a song again under another spelling", async () => {
    const conversation = await talk([act("Björk", ["Jóga"], { fame: 4 })], [imported("Bjork", "Joga (Bonus Track)")]);
    expect(titles(await conversation.say("Songs by Björk"))).toEqual(["Jóga"]);
    expect(titles(await conversation.say("More"))).toEqual([]);
  });

  it("keeps to the artist when more is asked for after a single track", async () => {
    const conversation = await talk(bristol);
    await conversation.say("Songs by Portishead", 1);
    expect(artists(await conversation.say("More"))).toEqual(["Portishead"]);
  });

  it("gives three artists for a genre that one band tops, and credits a shared nominee to both advocates", async () => {
    const funk = (name, tracks) => act(name, tracks, { genres: ["funk"] });
    const conversation = await talk([
      funk("Parliament", ["A", "B", "C"]),
      funk("The Meters", ["D"]),
      funk("Slave", ["E"]),
    ]);
    const turn = await conversation.say("Funk");
    expect(artists(turn)).toEqual(["Parliament", "Slave", "The Meters"]);
    expect(turn.contenders.filter(({ title }) => title === "D")).toMatchObject([
      { nominatedBy: ["genre-mood", "discovery"] },
    ]);
  });

  it("takes neither a title for a mood nor a missing count for obscurity", async () => {
    const conversation = await talk([], [imported("The Spits", "Lullaby", { artistGenres: ["punk"], energy: 0.95 })]);
    const turn = await conversation.say("obscure punk");
    expect(titles(turn)).toEqual(["Lullaby"]);
    expect(JSON.stringify([turn.tracks[0].reason, turn.debate.slice(1), turn.contenders])).not.toMatch(
      /calm|gentle|little known|beaten path|few people/i,
    );
  });

  it("leaves out long mixes and karaoke", async () => {
    const house = (artist, title, durationMs) => imported(artist, title, { artistGenres: ["deep house"], durationMs });
    const pool = [
      house("DJ One", "Ibiza Sunrise", 110 * 60_000),
      house("Singers", "Finally (Karaoke Version)", 2e5),
      house("Larry Heard", "Can You Feel It", 3e5),
    ];
    expect(titles(await (await talk([], pool)).say("Deep house"))).toEqual(["Can You Feel It"]);
  });

  it("gives an artist's Christmas songs for Christmas, and at no other time", async () => {
    const tracks = ["Jingle Bells | 1957 | | 3 | happy | christmas", "My Way", "That's Life", "Summer Wind"];
    const sinatra = [act("Frank Sinatra", tracks, { fame: 5, aliases: ["Sinatra"] })];
    expect(titles(await (await talk(sinatra)).say("Sinatra for Christmas"))).toEqual(["Jingle Bells"]);
    expect(titles(await (await talk(sinatra)).say("Songs by Frank Sinatra"))).not.toContain("Jingle Bells");
  });

  it("gives each named artist a place, even beyond three", async () => {
    const names = ["Duran Duran", "Radiohead", "Metallica", "Fleetwood Mac"];
    const conversation = await talk(names.map((name) => act(name, [`${name} One`, `${name} Two`], { fame: 5 })));
    expect(artists(await conversation.say(`Songs by ${names.join(", ")}`))).toEqual(names.toSorted());
  });
});
