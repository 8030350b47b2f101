import { expect, test } from "vitest";
import { Deck, type Queue, type Spin } from "./deck";

const label = (id: string) => ({ id, title: id, artist: id });
const queueOf = (letters: string, id = "list"): Queue => ({ id, tracks: [...letters].map(label), sessionId: null });

/** Each track is a letter, and "x" has no preview. */
function playing(letters: string) {
  const heard: string[] = [];
  const shown: (Spin | null)[] = [];
  const deck = new Deck({
    play: ({ id }) => heard.push(id),
    pause: () => heard.push("."),
    firstWithPreview: async (tracks) => tracks.find(({ id }) => id !== "x") ?? null,
    show: (spin) => shown.push(spin),
  });
  deck.play(queueOf(letters), label(letters[0]));
  return { deck, heard: () => heard.join(""), spin: () => shown.at(-1) };
}

test("plays through a list, past tracks with no preview, and stops at its end", async () => {
  const { deck, heard, spin } = playing("axbx");
  await deck.moveOn();
  await deck.moveOn();
  expect(spin()).toMatchObject({ track: { id: "b" }, paused: true, previous: { id: "a" }, next: null });
  await deck.skip("previous");
  deck.toggle();
  deck.toggle();
  expect(heard()).toBe("ab.a.a");
});

test("follows edits of its own list, even the removal of what is playing", async () => {
  const { deck, heard } = playing("abcd");
  deck.follow(queueOf("acbd"));
  await deck.moveOn();
  deck.follow(queueOf("ad"));
  deck.follow(queueOf("cz", "another list"));
  await deck.moveOn();
  expect(heard()).toBe("acd");
});

test("once closed it stays closed", async () => {
  const { deck, heard, spin } = playing("ab");
  deck.close();
  await deck.skip("next");
  deck.resume();
  expect([heard(), spin()]).toEqual(["a.", null]);
});
