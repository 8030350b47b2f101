import { describe, expect, test } from "vitest";
import type { Turn } from "@/lib/contracts/turn";
import type { Track } from "@/lib/music/track";
import { Conversation, depsFor } from "@/testing/conversation";
import { act, imported, smallCatalog } from "@/testing/small-catalog";
import { starterCatalog } from "@/testing/starter-catalog";

const starter = depsFor(starterCatalog);
const listener = () => new Conversation(starter);

const ids = (tracks: Track[]) => tracks.map(({ id }) => id);
const titles = (tracks: Track[]) => tracks.map(({ title }) => title).sort();
const credits = (tracks: Track[]) => tracks.flatMap((track) => track.credits);
const notesOf = ({ notes }: Turn) => notes.join(" ");
const isOf = (genre: RegExp) => (track: Track) => track.genres.some((own) => genre.test(own));
const isFrom = (decade: number) => (track: Track) => track.year !== null && Math.floor(track.year / 10) * 10 === decade;

/** Names the tracks that fail, and never passes for want of tracks. */
function expectAll(tracks: Track[], fits: (track: Track) => unknown) {
  expect(tracks).not.toEqual([]);
  expect(ids(tracks.filter((track) => !fits(track)))).toEqual([]);
}

test.each([
  ["I need focus music for coding", "I want something like The Beatles but more underground", "The Beatles"],
  ["Metal for the gym", "I want something like Radiohead but more obscure", "Radiohead"],
])("after “%s”, “%s” gives what it gives as a first message", async (first, second, artist) => {
  const conversation = listener();
  await conversation.say(first);
  const turn = await conversation.say(second);
  expect(turn.chips).toEqual((await listener().say(second)).chips);
  expect(turn.tracks).toHaveLength(3);
  expect(credits(turn.tracks)).not.toContain(artist);
  expectAll(turn.tracks, (track) => (track.popularity ?? 1) < 0.6 && isOf(/rock|pop/)(track));
});

test.each([
  ["70s soul", "I don't want anything by the first artist", 0, /soul/],
  ["90s trip hop", "nothing by the second artist", 1, /trip hop/],
])("after “%s”, “%s” rules that artist out", async (first, second, place, genre) => {
  const conversation = listener();
  const { artist } = (await conversation.say(first)).tracks[place];
  const turn = await conversation.say(second);
  const more = await conversation.press({ type: "more" }, 15);
  expect(turn.chips).toContainEqual(expect.objectContaining({ kind: "avoid", label: `no ${artist}` }));
  expectAll(turn.tracks, isOf(genre));
  expect(credits([...turn.tracks, ...more.tracks, ...conversation.playlist])).not.toContain(artist);
});

test.each([
  ["Songs by Queen", "Queen"],
  ["Songs by Nina Simone", "Nina Simone"],
  ["Songs by Blur and Oasis", "Oasis"],
])("after “%s” and a block on %s, a swap brings none back", async (text, artist) => {
  const conversation = listener();
  const { tracks } = await conversation.say(text);
  expect(credits(tracks)).toContain(artist);
  await conversation.press({
    type: "wish",
    flow: "narrow",
    wishes: [{ type: "artist", value: artist, role: "avoid" }],
    forever: true,
  });
  const swap = await conversation.press({ type: "swap", trackId: tracks[0].id });
  expect(swap.reply).not.toBe("");
  expect(credits([...swap.tracks, ...conversation.playlist])).not.toContain(artist);
});

test.each([
  ["70s soul", "Something else: ambient", /soul/, /ambient|new age|drone|minimalism|modern classical/],
  ["Some thrash metal", "Something else: bossa nova", /metal/, /bossa nova|mpb|samba|cool jazz/],
])("with all of “%s” disliked, a fill builds on “%s”", async (first, second, disliked, kept) => {
  const conversation = listener();
  for (const track of (await conversation.say(first)).tracks) {
    conversation.apply({ type: "rate", track, rating: "dislike", was: "none" });
  }
  await conversation.say(second);
  await conversation.press({ type: "fill" }, 7);
  expect(conversation.playlist).toHaveLength(10);
  expectAll(conversation.playlist, (track) => isOf(kept)(track) && !isOf(disliked)(track));
});

describe("a ban on a city", async () => {
  const band = (name: string, country: string | undefined, sound: string) =>
    act(name, [`${name} Theme | 1993`], { country, sound, genres: ["grunge"] });
  const deps = depsFor(
    await smallCatalog([
      band("Lakefront", "US", "fuzz from the basements of Chicago"),
      band("Drizzle", "US", "sludge from the garages of Seattle"),
      band("Flatland", "US", "loud guitars"),
      band("Outback", "AU", "loud guitars"),
      band("Nameless", undefined, "loud guitars"),
    ]),
  );

  test.each([
    ["Chicago", "Drizzle"],
    ["Seattle", "Lakefront"],
  ])("bans %s and unknown origins, not the country, and says where the city is not known", async (city, other) => {
    const turn = await new Conversation(deps).say(`Grunge, nothing from ${city}`, 5);
    expect(credits(turn.tracks).sort()).toEqual([other, "Flatland", "Outback"].sort());
    expect(turn.notes).toContainEqual(expect.stringMatching(`${city}.*Flatland Theme.*city`));
    expect(turn.reply).not.toContain(city);
  });

  test.each([
    ["Grunge, nothing from Chicago", /grunge/],
    ["Blues, nothing from Chicago", /blues/],
    ["Soul, nothing from Detroit", /soul/],
  ])("“%s” still has American acts", async (text, genre) => {
    const { tracks } = await listener().say(text, 5);
    expectAll(tracks, (track) => isOf(genre)(track) && !isOf(/chicago|motown/)(track));
    expect(tracks.map(({ country }) => country)).toContain("US");
  });
});

test.each([
  ["Indie rock", "more like the second one but jazzier", /jazz|swing/],
  ["80s synthpop", "more like the first one but funkier", /funk/],
  ["90s hip hop for a party", "more like the third one but jazzier", /jazz/],
])("after “%s”, “%s” keeps what was just said", async (first, second, genre) => {
  const conversation = listener();
  await conversation.say(first);
  expectAll((await conversation.say(second)).tracks, isOf(genre));
});

test.each([
  ["Funk from Niger", "Niger", "NE"],
  ["Shoegaze from Mali", "Mali", "ML"],
])("“%s” is not padded: it gives the cause, and one press widens it", async (text, place, country) => {
  const conversation = listener();
  const turn = await conversation.say(text);
  expect(turn.tracks.length).toBeLessThan(3);
  expect(turn.tracks.filter((track) => track.country !== country)).toEqual([]);
  expect(notesOf(turn)).toContain(place);
  expect(turn.choices[0].label).toMatch(/widen/i);

  const wider = await conversation.press(turn.choices[0].action);
  expect(wider.tracks).toHaveLength(3);
  expect(notesOf(wider)).toMatch(new RegExp(`${place}|${text.split(" ")[0]}`, "i"));
});

describe("on imported tracks", async () => {
  const punk = (artist: string, title: string, seconds: number | null, bpm: number | null) =>
    imported(artist, title, { artistGenres: ["punk"], energy: 0.85, durationMs: seconds && seconds * 1000, bpm });
  const rap = (title: string, guests: string[] = []) =>
    imported("Jay-Z", title, { credits: ["Jay-Z", ...guests], artistGenres: ["hip hop"] });
  const oldie = (artist: string, title: string, genre: string, year: number) =>
    imported(artist, title, { artistGenres: [genre], year });
  const deps = depsFor(
    await smallCatalog(
      [],
      [
        punk("Gutter Kings", "Blink", 62, 200),
        punk("Rust Belt", "Just Under", 119, 171),
        punk("Sore Thumbs", "Just Over", 121, 168),
        punk("Tin Ears", "Epic", 400, 120),
        punk("Wet Cement", "Untimed", null, 85),
        punk("Yard Dogs", "Uncounted", 200, null),
        rap("Run This Town"),
        rap("Credited", ["Rihanna"]),
        rap("In the Title (feat. Rihanna)"),
        rap("With Another", ["Alicia Keys"]),
        imported("Rihanna", "Her Own", { artistGenres: ["pop"] }),
        imported("Alicia Keys", "Hers Too", { artistGenres: ["soul"] }),
        oldie("The Chords", "Sh-Boom", "doo-wop", 2007),
        oldie("The Corner Boys", "Streetlight", "doo-wop", 1957),
        oldie("The Corner Boys", "Reissued", "doo-wop", 2015),
      ],
    ),
  );
  const ask = (text: string) => new Conversation(deps).say(text, 10);

  test.each([
    ["Punk songs under 2 minutes", ["Blink", "Just Under"]],
    ["punk over 5 minutes", ["Epic"]],
    ["punk between 2 and 4 minutes", ["Just Over", "Uncounted"]],
    ["running songs at 170 bpm", ["Just Over", "Just Under"]],
    ["punk under 130 bpm", ["Epic", "Untimed"]],
    ["punk under 2 minutes at 170 bpm", ["Just Under"]],
  ])("the limit in “%s” holds, and a note says why there are no more", async (text, expected) => {
    const turn = await ask(text);
    expect(titles(turn.tracks)).toEqual(expected);
    expect(notesOf(turn)).toMatch(/minutes|bpm|\d:\d\d/);
  });

  test.each([
    ["Rihanna", ["Run This Town", "With Another"]],
    ["Alicia Keys", ["Credited", "In the Title", "Run This Town"]],
  ])("a ban on %s keeps out her known guest spots, and owns up to the unknown", async (guest, expected) => {
    const turn = await ask(`Jay-Z songs, no ${guest}`);
    expect(titles(turn.tracks)).toEqual(expected);
    expect(turn.notes).toContainEqual(expect.stringMatching(`${guest}.*Guests.*unknown`));
    expect(turn.reply).not.toContain(`No ${guest}`);
  });

  test.each([
    ["2000s doo-wop", []],
    ["2010s doo-wop", []],
    ["1950s doo-wop", ["Streetlight"]],
  ])("“%s” does not go by the date of a reissue", async (text, expected) => {
    expect(titles((await ask(text)).tracks)).toEqual(expected);
  });
});

test.each(["Punk songs under 2 minutes", "running songs at 170 bpm"])(
  "“%s” shows no track whose length or tempo is unknown",
  async (text) => {
    const deps = depsFor(await smallCatalog([act("Gutter Kings", ["Blink | 1979 | | 5"], { genres: ["punk"] })]));
    const turn = await new Conversation(deps).say(text);
    expect(turn.tracks).toEqual([]);
    expect(notesOf(turn)).toMatch(/2 minutes|170 bpm/);
  },
);

test("“shorter” is met or named", async () => {
  const conversation = listener();
  await conversation.say("70s soul");
  const { reply, notes } = await conversation.say("shorter");
  expect([reply, ...notes].join(" ")).toMatch(/short|long|length/i);
});

test.each([
  ["Songs in 3/4 with a harpsichord solo", "3/4"],
  ["Jazz in 5/4", "5/4"],
  ["Piano music in D minor", "D minor"],
  ["Music for sleep, in 3/4", "3/4"],
])("“%s” names what could not be checked", async (text, words) => {
  const turn = await listener().say(text);
  expect(turn.tracks).toHaveLength(3);
  expect(turn.notes).toContainEqual(expect.stringMatching(`could not check.*${words}`));
  expect(turn.reply).not.toContain(words);
});

test.each([
  ["80s synthpop or 90s grunge", 1980, /synth-pop/, 1990, /grunge/],
  ["70s funk or 90s trip hop", 1970, /funk/, 1990, /trip hop/],
  ["60s soul or 2010s indie rock", 1960, /soul/, 2010, /indie rock/],
])("“%s” gives some of each pair, and so does more of it", async (text, decade, genre, otherDecade, otherGenre) => {
  const conversation = listener();
  const isFirst = (track: Track) => isFrom(decade)(track) && isOf(genre)(track);
  const isSecond = (track: Track) => isFrom(otherDecade)(track) && isOf(otherGenre)(track);
  for (const { tracks } of [await conversation.say(text), await conversation.say("more", 10)]) {
    expectAll(tracks, (track) => isFirst(track) || isSecond(track));
    for (const fits of [isFirst, isSecond]) {
      expect(tracks.filter(fits).length).toBeGreaterThanOrEqual(Math.floor(tracks.length / 3));
    }
  }
});

test.each(["one", "two", "three"])("four messages in a row give tracks to play, with seed %s", async (seed) => {
  const conversation = new Conversation(starter, seed);
  const isLittleKnown = ({ popularity }: Track) => (popularity ?? 1) < 0.6;
  const isBeatlesque = isOf(/beat music|merseybeat|power pop|psychedelic pop|baroque pop|pop rock|jangle|britpop/);

  const focus = await conversation.say("I need focus music for coding");
  expectAll(focus.tracks, ({ instrumental, energy }) => instrumental && (energy ?? 1) <= 0.5);

  const kin = await conversation.say("I want something like The Beatles but more underground");
  expectAll(kin.tracks, (track) => isBeatlesque(track) && isLittleKnown(track) && !track.instrumental);

  const jazzier = await conversation.say("More like the last song but jazzier and good for studying");
  expect(jazzier.reply).toContain(kin.tracks[2].title);
  expectAll(jazzier.tracks, (track) => isOf(/jazz/)(track) && (track.energy ?? 1) <= 0.5);
  // Something of the song is left, or it is just jazz.
  expect(ids(jazzier.tracks.filter(isOf(/rock|pop|psychedeli|folk/)))).not.toEqual([]);

  const workout = await conversation.say("Beatles-style but for working out");
  const isPeer = (track: Track) => track.country === "GB" && (track.year ?? 2000) < 1975 && isOf(/rock/)(track);
  expectAll(workout.tracks, (track) => (isBeatlesque(track) || isPeer(track)) && (track.energy ?? 0) >= 0.7);
  expect(workout.chips.map(({ label }) => label).join()).not.toMatch(/jazz|study|coding|focus/);

  const { playlist } = conversation;
  expect(playlist).toHaveLength(12);
  expect(credits(playlist)).not.toContain("The Beatles");
  for (const { tracks } of [focus, kin, jazzier, workout]) {
    expect(new Set(tracks.map(({ artist }) => artist)).size).toBe(3);
  }
  expect(conversation.errors).toEqual([]);
});
