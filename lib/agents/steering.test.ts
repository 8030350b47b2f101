import { describe, expect, it } from "vitest";
import { FAMOUS } from "@/lib/music/popularity";
import { artists, chips, talk } from "@/testing/talk";

describe("asking for the likes of something", () => {
  it.each([
    [["songs by Radiohead", "something similar"]],
    [["songs by Radiohead", "who are they similar to"]],
    [["jazz", "tell me about Radiohead", "who are they similar to"]],
  ])("seeds from the artist after %j", async (messages) => {
    const [turn] = await talk(...messages);
    expect(turn.reply).toBe("Three tracks in the vein of Radiohead.");
    expect(artists(turn)).not.toContain("Radiohead");
  });

  it("goes on from a praised track when a change follows", async () => {
    const [turn, first] = await talk("soul", "I like the second one, but jazzier");
    expect(turn.reply).toContain(`in the vein of “${first?.tracks[1]?.title}”`);
  });

  it("stays with the track that a question was about", async () => {
    const [turn, , first] = await talk("classic rock", "who sings the third one?", "more by them");
    expect(new Set(artists(turn))).toEqual(new Set([first?.tracks[2]?.artist]));
  });

  it("does not leave a seed's kin for guitar heroes", async () => {
    const [turn] = await talk("like Red House Painters", "louder", "more guitars");
    expect(turn.tracks.map(({ genres }) => genres.includes("hard rock"))).toEqual([false, false, false]);
  });
});

describe("the likes of an artist, from elsewhere", () => {
  it.each([
    ["like Slowdive from Japan", ["like Slowdive", "from Japan"]],
    ["like Bon Iver from Chicago", ["like Bon Iver", "from Chicago"]],
    ["More Than a Feeling from Boston", [expect.stringContaining("“More Than a Feeling” by Boston")]],
  ])("tells the place from the band of that name in %s", async (text, expected) => {
    const [turn] = await talk(text);
    expect(chips(turn)).toEqual(expected);
  });

  it.each([
    ["like Cocteau Twins from Japan", ["Fishmans", "Kinoko Teikoku"]],
    ["like The Strokes in Spanish", ["Los Planetas", "Él Mató a un Policía Motorizado"]],
  ])("puts the seed's genre before a fitting mood for %s", async (text, expected) => {
    const [turn] = await talk(text);
    expect(artists(turn)).toEqual(expect.arrayContaining(expected));
  });

  it("admits that the likeness is loose", async () => {
    const [turn] = await talk("like Nirvana from Mali");
    expect(turn.reply).toBe("Three tracks loosely in the vein of Nirvana, from Mali.");
    expect(turn.notes).toEqual(["I found too few close to Nirvana that fit, so I went further afield for these."]);
  });

  it.each([
    ["like Metallica but jazz", "jazz"],
    ["like Taylor Swift but metal", "metal"],
  ])("gives the genre asked for in %s", async (text, genre) => {
    const [turn] = await talk(text);
    expect(turn.tracks.map(({ genres }) => genres.join().includes(genre))).toEqual([true, true, true]);
  });
});

describe("influence, asked with a pronoun", () => {
  it.each([
    [["tell me about Radiohead", "who inspired them"], "Radiohead", /^up to/],
    [["songs by Nirvana", "who were they influenced by?"], "Nirvana", /^up to/],
    [["songs by Kraftwerk", "who did they influence?"], "Kraftwerk", /onwards$/],
  ])("finds the artist after %j", async (messages, artist, years) => {
    const [turn] = await talk(...messages);
    expect(chips(turn)).toEqual([`like ${artist}`, expect.stringMatching(years)]);
  });

  it("follows a track that was pointed at", async () => {
    const [turn, first] = await talk("dream pop", "The third one is lovely, who influenced them?");
    expect(chips(turn)).toEqual([`like ${first?.tracks[2]?.artist}`, expect.stringMatching(/^up to/)]);
  });
});

describe("songs by name", () => {
  it("fills up with the artist named beside one", async () => {
    const [turn] = await talk("play Jolene and some Johnny Cash");
    expect(artists(turn)).toEqual(["Dolly Parton", "Johnny Cash", "Johnny Cash"]);
  });

  it("takes the original among equally known artists", async () => {
    const [turn] = await talk("play Yesterday, Imagine and Hallelujah");
    expect(artists(turn)).toEqual(["The Beatles", "John Lennon", "Leonard Cohen"]);
  });

  it("lifts a block on one", async () => {
    const [turn] = await talk("never play Hurt by Johnny Cash again", "unblock Hurt by Johnny Cash");
    expect(turn.reply).toBe("Fine by me: the ban on “Hurt” by Johnny Cash is lifted.");
  });
});

describe("steering", () => {
  it("goes deeper into an artist by songs, and into a genre by artists", async () => {
    const [deeper] = await talk("songs by Radiohead", "deeper cuts");
    expect(deeper.tracks.slice(0, 2).map(({ title }) => title)).toEqual(["Blow Out", "Separator"]);
    expect(deeper.notes).toEqual([expect.stringMatching(/^Too few tracks fit “deep cuts”/)]);
    const [turn] = await talk("90s trip hop", "deeper cuts");
    expect(turn.reply).toBe("Three lesser-known trip hop tracks from the 1990s.");
    expect(turn.tracks.filter(({ popularity }) => (popularity ?? 1) >= FAMOUS)).toEqual([]);
  });

  it("gives up a tinge before a voice", async () => {
    const [turn] = await talk("kendrick", "something like him but older", "more soulful beats", "any women?");
    expect(turn.tracks.map(({ voice }) => voice)).toEqual(["female", "female", "female"]);
  });

  it("gives up an instrument before a place", async () => {
    const [turn] = await talk("West African guitar music", "older", "with a woman singing");
    expect(turn.reply).toMatch(/^Three tracks with female vocals\. Still from West Africa/);
    expect(turn.notes.join()).toContain("“guitar”");
  });

  it("does not let a touch of a broad genre crowd out a narrow one", async () => {
    const [turn] = await talk("free jazz with a touch of rock");
    expect(turn.tracks.map(({ genres }) => genres.includes("free jazz"))).toEqual([true, true, true]);
  });

  it("does not let an activity's moods crowd out a narrow genre", async () => {
    const [turn] = await talk("Ethiopian jazz for washing up");
    expect(turn.tracks.map(({ genres }) => genres.includes("ethio-jazz"))).toEqual([true, true, true]);
  });

  it("leaves a subject that the listener has had enough of", async () => {
    expect(chips((await talk("breakup songs", "ok enough, cheer me up"))[0])).toEqual(["uplifting"]);
  });

  it("labels a pick with the genre that its reason gives", async () => {
    const [turn] = await talk("like Portishead but jazzier");
    for (const { genre, reason } of turn.tracks) expect(reason).toContain(genre);
  });

  it("keeps the request when only its balance shifts", async () => {
    const [turn] = await talk("something brazilian", "less bossa, more funk");
    expect(turn.tracks.map(({ country }) => country)).toEqual(["BR", "BR", "BR"]);
  });

  it("keeps the genre when details pile up", async () => {
    const details = ["from the 80s", "darker", "with bass", "from England", "in English", "female vocals", "more"];
    expect(chips((await talk("post-punk", ...details))[0])).toContain("post-punk");
  });

  it("lets go of a mood that a new genre lacks", async () => {
    expect(chips((await talk("jazz", "weirder", "what about Japanese jazz"))[0])).toEqual(["Japanese jazz"]);
  });

  it("takes newer to mean more than a few years", async () => {
    const [turn] = await talk("60s soul", "newer");
    expect(Math.min(...turn.tracks.map(({ year }) => year ?? 0))).toBeGreaterThan(1989);
  });

  it("keeps explicit lyrics from children", async () => {
    const [turn] = await talk("hip hop for my 6 year old");
    expect(turn.tracks.map(({ explicit }) => explicit)).toEqual([false, false, false]);
    expect((await talk("songs for kids", "Eminem"))[0].tracks.filter(({ explicit }) => explicit)).toEqual([]);
    expect((await talk("songs for kids", "swearing is fine", "Eminem"))[0].tracks).toHaveLength(3);
  });

  it("narrows by a subject", async () => {
    expect(chips((await talk("soul", "about love"))[0])).toEqual(["soul", "about love"]);
  });

  it("fills up with nothing from elsewhere when only a place is asked for", async () => {
    const { tracks } = (await talk("25 songs from Mongolia"))[0];
    expect(new Set(tracks.map(({ country }) => country))).toEqual(new Set(["MN"]));
  });
});

describe("owning up", () => {
  it("names a change that it could not read", async () => {
    expect((await talk("emo", "less whiny"))[0].notes).toEqual([
      "I could not check “less whiny”: my sources do not say. I went by the rest.",
    ]);
  });

  it("offers no filler for a quality that nothing can be searched by", async () => {
    expect((await talk("covers"))[0]).toMatchObject({ tracks: [], reply: expect.stringContaining("“covers”") });
    expect((await talk("soul covers"))[0].tracks).toHaveLength(3);
  });

  it("asks what was off after a shrug", async () => {
    expect((await talk("emo", "nah, not my thing"))[0].reply).toMatch(/^Sorry about those/);
  });

  it("shows nothing when every track breaks a limit, and offers to widen", async () => {
    const [turn] = await talk("songs by Fleetwood Mac in French");
    expect(turn).toMatchObject({ tracks: [], reply: "I found no tracks by Fleetwood Mac, sung in French." });
    expect(turn.choices[0].label).toBe("Widen the search");
  });

  it("names live versions as what ran out", async () => {
    expect((await talk("like Dire Straits", "live versions?"))[0].notes.join()).toContain("“live versions”");
  });

  it.each([
    [["calm music, nothing for working out"], "Three calm tracks. Nothing for working out."],
    [["chamber music"], "Three tracks of chamber music."],
    [["rock", "slower", "more"], "Three more calm rock tracks."],
  ])("words the reply to %j", async (messages, reply) => expect((await talk(...messages))[0].reply).toBe(reply));
});

describe("a season", () => {
  it.each([
    ["Afrobeats for a summer barbecue", "afrobeats"],
    ["jazz for a winter evening", "jazz"],
    ["autumnal folk", "folk"],
  ])("only colours %s", async (text, genre) => {
    const [turn] = await talk(text);
    expect(turn.reply).toMatch(/with \w+ in mind/);
    expect(turn.notes).toEqual([]);
    expect(turn.tracks.map(({ genres }) => genres.join().includes(genre))).toEqual([true, true, true]);
  });

  it.each(["songs about summer", "summer anthems"])("is the subject of %s", async (text) => {
    const [turn] = await talk(text);
    expect(turn.tracks.map(({ themes }) => themes.includes("summer"))).toEqual([true, true, true]);
  });
});

it.each(["upbeat music", "upbeat songs from Germany"])("%s is cheerful as well as lively", async (text) => {
  const [turn] = await talk(text);
  expect(Math.min(...turn.tracks.flatMap(({ energy, valence }) => [energy ?? 0, valence ?? 0]))).toBeGreaterThan(0.6);
});
