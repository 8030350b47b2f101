import { describe, expect, onTestFinished, test } from "vitest";
import { IMPORT_STREAM, importEventSchema } from "@/lib/contracts/taste";
import { hashOf } from "@/lib/store/secrets";
import { Client, startApp } from "@/testing/api";
import { startFakeMusic } from "@/testing/fakes/music/services";
import { USERS } from "@/testing/fakes/music/world";
import { blockArtist, importPlays, type Play, readTaste } from "@/testing/listening";

const NEW_FOR_ME = { action: { type: "new-for-me" } } as const;
const SPRING: Play[] = [
  ["Slowdive", "Alison"],
  ["Slowdive", "Alison - 2005 Remaster"],
  ["Low", "Words"],
];

describe("files", () => {
  test("add up, count once whatever their name, and can be taken out again", async () => {
    await startApp();
    const listener = new Client();
    const first = await importPlays(listener, SPRING);
    expect(first).toMatchObject({ label: "history.json", plays: 3, songs: 2, repeated: false });
    await importPlays(listener, [["slowdive feat. Brian Eno", "Sing"]]);
    expect(await importPlays(listener, SPRING, "copy.json")).toMatchObject({ id: first.id, repeated: true });
    const { history } = await readTaste(listener);
    expect(history).toMatchObject({ artists: 2, songs: 3, mostPlayed: [{ plays: 3 }, { name: "Low", plays: 1 }] });

    const stranger = new Client();
    await stranger.create();
    await stranger.send("DELETE", `/api/me/history/${first.id}`);
    expect((await readTaste(listener)).history).toEqual(history);
    await listener.send("DELETE", `/api/me/history/${first.id}`);
    expect((await readTaste(listener)).history).toMatchObject({ artists: 1, songs: 1 });
  });

  test("that overlap count their shared plays once, until one is taken out", async () => {
    await startApp();
    const listener = new Client();
    const importHours = async (...hours: number[]) => {
      const rows = hours.map((hour) => `2020-01-02,${hour}:00:00,Low feat. Guest,Words`);
      return (await listener.send("POST", "/api/me/history", rows.join("\n"))).json();
    };
    const first = await importHours(10, 11, 12);
    await importHours(11, 12, 13, 14);
    expect((await readTaste(listener)).history.mostPlayed).toEqual([{ name: "Low", plays: 5 }]);
    await listener.send("DELETE", `/api/me/history/${first.id}`);
    expect((await readTaste(listener)).history.mostPlayed).toEqual([{ name: "Low", plays: 4 }]);
  });

  test("with equal counts but other dates both count", async () => {
    await startApp();
    const listener = new Client();
    const importDay = async (day: string) =>
      (await listener.send("POST", "/api/me/history", `artist,track,date\nLow,Words,${day}`)).json();
    for (const day of ["2020-01-02 10:00", "2021-01-02 10:00", "2022-01-02", "2023-01-02"]) {
      expect(await importDay(day)).toMatchObject({ repeated: false });
    }
    expect(await importDay("2021-01-02T10:00:20Z")).toMatchObject({ repeated: true });
    expect((await readTaste(listener)).history.mostPlayed).toEqual([{ name: "Low", plays: 4 }]);
  });

  test("with a count in each dated row are told apart by their dates, and share plays by them", async () => {
    await startApp();
    const listener = new Client();
    const importRows = async (...rows: string[]) => {
      const file = ["artist,track,date,plays", ...rows.map((row) => `Low,Words,${row}`)].join("\n");
      const { repeated } = await (await listener.send("POST", "/api/me/history", file)).json();
      return [repeated, (await readTaste(listener)).history.mostPlayed[0].plays];
    };
    expect(await importRows("2020-01-02,3")).toEqual([false, 3]);
    expect(await importRows("2021-01-02,3")).toEqual([false, 6]);
    expect(await importRows("2021-01-02,3")).toEqual([true, 6]);
    expect(await importRows("2022-01-02 10:00,3")).toEqual([false, 9]);
    expect(await importRows("2022-01-02 10:00,5", "2023-01-02 10:00,2")).toEqual([false, 13]);
    expect(await importRows("2024-01-02 10:00,1000000000")).toEqual([false, 1_000_000_013]);
  });

  test("that were stored with marks for their single plays alone give way to the same file", async () => {
    const { database } = await startApp();
    const listener = new Client();
    const importWith = async (date: string) => {
      const file = `artist,track,date,plays\nLow,Words,2020-01-02 10:00,1\nLow,Words,${date},3`;
      return (await listener.send("POST", "/api/me/history", file)).json();
    };
    await importWith("");
    const id = hashOf(JSON.stringify([{ artist: "Low", title: "Words", plays: 4 }]));
    await database.historyImport.updateMany({ data: { id } });
    expect(await importWith("2020-01-03 10:00")).toMatchObject({ repeated: true });
  });

  test("that were stored under their counts alone give way only to the same dates", async () => {
    const { database } = await startApp();
    const listener = new Client();
    const importYear = async (year: number) =>
      (await listener.send("POST", "/api/me/history", `${year}-01-02,10:00,Low,Words`)).json();
    await importYear(2020);
    const id = hashOf(JSON.stringify([{ artist: "Low", title: "Words", plays: 1 }]));
    await database.historyImport.updateMany({ data: { id } });
    expect(await importYear(2021)).toMatchObject({ repeated: false });
    expect(await importYear(2020)).toMatchObject({ repeated: true });
    expect((await readTaste(listener)).history).toMatchObject({ imports: [{}, {}], mostPlayed: [{ plays: 2 }] });
  });

  test("report their progress to a client that asks, and then the result or the refusal", async () => {
    await startApp();
    const eventsFor = async (file: string) => {
      const response = await new Client().send("POST", "/api/me/history", file, { accept: IMPORT_STREAM });
      return (await response.text())
        .trim()
        .split("\n")
        .map((line) => importEventSchema.parse(JSON.parse(line)));
    };
    const events = await eventsFor(`artist,track${"\nLow,Words".repeat(300_000)}`);
    expect(events.pop()).toMatchObject({ imported: { plays: 300_000 } });
    const shares = events.map(({ progress }) => progress);
    expect(shares).toEqual(shares.filter((share) => share >= 0 && share <= 1).sort((a, b) => a - b));
    expect((await eventsFor("Dear diary")).pop()).toMatchObject({ error: { code: "invalid_request" } });
  });

  test("that arrive together all count", async () => {
    await startApp();
    const listener = new Client();
    await listener.create();
    await Promise.all(["Words", "Lazy", "Lullaby"].map((title) => importPlays(listener, [["Low", title]])));
    expect((await readTaste(listener)).history.mostPlayed).toEqual([{ name: "Low", plays: 3 }]);
  });

  test.each([
    ["prose", "Dear diary", {}, 400, /Spotify.*Exportify.*Last\.fm.*ListenBrainz/],
    ["half a zip", "PK\x03\x04".padEnd(1e6, "x"), {}, 400, /cut off/],
    ["nothing", undefined, {}, 400, /No file/],
    ["too much", "[]", { "content-length": "400000001" }, 413, /400 MB/],
  ])("of %s are refused and change nothing", async (_what, body, headers, status, message) => {
    await startApp();
    const listener = new Client();
    await importPlays(listener, SPRING);
    const before = await readTaste(listener);
    const response = await listener.send("POST", "/api/me/history", body, headers);
    expect(response.status).toBe(status);
    expect((await response.json()).error.message).toMatch(message);
    expect(await readTaste(listener)).toEqual(before);
  });

  test("have a limit to their number", async () => {
    await startApp({ RATE_LIMIT: "off" });
    const listener = new Client();
    for (let index = 0; index < 100; index++) await importPlays(listener, [["Low", `Song ${index}`]]);
    const response = await listener.send("POST", "/api/me/history", "artist,track\nLow,One more");
    expect((await response.json()).error).toMatchObject({
      code: "too_large",
      message: expect.stringContaining("100 imports"),
    });
    expect((await importPlays(listener, [["Low", "Song 0"]])).repeated).toBe(true);
  });
});

describe.each(["lastfm", "listenbrainz"])("a user name at %s", (service) => {
  const importUser = (listener: Client, user: string) =>
    listener.send("POST", "/api/me/history/user", { service, user });

  test("is imported once however often it is given, and failures name their cause", async () => {
    const fakes = await startFakeMusic();
    onTestFinished(() => fakes.close());
    await startApp(fakes.env);
    const listener = new Client();
    await importUser(listener, USERS.known);
    const { history } = await readTaste(listener);
    expect(history.songs).toBeGreaterThan(0);
    expect(await (await importUser(listener, USERS.known)).json()).toMatchObject({ repeated: true });
    expect((await (await importUser(listener, "nobody")).json()).error.message).toMatch(/no user called “nobody”/);
    await fakes.close();
    expect((await (await importUser(listener, USERS.known)).json()).error.code).toBe("source_failed");
    expect((await readTaste(listener)).history).toEqual(history);
  });

  test("says how to switch the service on", async () => {
    await startApp();
    const { error } = await (await importUser(new Client(), USERS.known)).json();
    expect(error.message).toMatch(/LASTFM_API_KEY|MUSIC_SOURCES/);
  });
});

describe("something new for me", () => {
  test("never offers what was heard, in the turns that follow either", async () => {
    await startApp();
    const [listener, twin] = [new Client(), new Client()];
    await importPlays(twin, SPRING);
    const heard = (await twin.say(await twin.create(), { ...NEW_FOR_ME, count: 25 })).tracks;
    expect(heard).toHaveLength(25);
    await importPlays(listener, [...SPRING, ...heard.map(({ artist, title }): Play => [artist, title])]);
    const session = await listener.create();
    for (const said of [NEW_FOR_ME, "more", { action: { type: "fill" }, count: 15 }] as const) {
      const { tracks } = await listener.say(session, said);
      expect(tracks.length).toBeGreaterThan(0);
      expect(tracks.filter((track) => heard.some(({ id }) => id === track.id))).toEqual([]);
    }
  });

  test.each([
    ["Elton John", "Rocket Man", ["Elton John", "Rocket Man (I Think It's Going To Be A Long Long Time)"]],
    ["Tom Petty", "Free Fallin'", ["Tom Petty and the Heartbreakers", "Free Fallin'"]],
    ["Jimi Hendrix", "Purple Haze", ["The Jimi Hendrix Experience", "Purple Haze"]],
    ["Bob Marley", "Jamming", ["Bob Marley", "Jamming"]],
  ] satisfies [string, string, Play][])("by %s is not %s, heard under another name", async (artist, song, play) => {
    await startApp();
    const listener = new Client();
    const request = { text: `${artist} songs I haven't heard`, count: 10 };
    const offered = async () => (await listener.say(await listener.create(), request)).tracks.map(({ title }) => title);
    await importPlays(listener, SPRING);
    expect(await offered()).toContain(song);
    expect(await importPlays(listener, [play])).toMatchObject({ songs: 1 });
    expect(await offered()).not.toContain(song);
    expect((await readTaste(listener)).history.songs).toBe(3);
  });

  test("is not narrowed by what another listener's same words had no room for", async () => {
    const fakes = await startFakeMusic({ anyName: true });
    onTestFinished(() => fakes.close());
    await startApp({ ...fakes.env, MUSIC_SOURCES: "catalog,deezer" });
    const plays = ["Velvet Teaspoons", "Harbour Moths", "Quiet Ladders"].map((artist): Play => [artist, "Stir"]);
    for (const history of [plays, ...plays.map((play) => [play])]) {
      const listener = new Client();
      await importPlays(listener, history);
      expect((await listener.say(await listener.create(), NEW_FOR_ME)).tracks).toHaveLength(3);
    }
  });

  test("starts from an artist whom the sources know and the listener has not blocked", async () => {
    await startApp();
    const listener = new Client();
    const unknown = Array.from({ length: 30 }, (_, index): Play => [`Velvet Teaspoons ${index}`, "Stir"]);
    await importPlays(listener, [...unknown, ...unknown, ["Coldplay", "Yellow"], ["Slowdive", "Alison"]]);
    await blockArtist(listener, await listener.create(), "Coldplay");
    const session = await listener.create();
    const { reply } = await listener.say(session, NEW_FOR_ME);
    expect((await listener.say(session, "but calmer")).reply).toContain("Slowdive");
    expect(reply).toContain("Slowdive");
    expect(reply).not.toContain("Coldplay");
  });
});
