import { expect, test } from "vitest";
import { countSongs, heardKeys, isAmong } from "./heard";
import { makeTrack, songKey } from "./track";

const trackOf = (name: string) => makeTrack(...name.split(" | "));
const isHeard = (played: string, offered: string) => isAmong(new Set(heardKeys(trackOf(played))), trackOf(offered));

test.each([
  ["Elton John | Rocket Man (I Think It's Going To Be A Long Long Time)", "Elton John | Rocket Man"],
  ["Tom Petty and the Heartbreakers | Refugee", "Tom Petty | Refugee"],
  ["Bob Marley & The Wailers | Jamming - Live", "Bob Marley | Jamming"],
  ["The Jimi Hendrix Experience | Fire", "Jimi Hendrix | Fire"],
  ["The Rolling Stones | (I Can't Get No) Satisfaction", "Rolling Stones | Satisfaction"],
  ["Blue Öyster Cult | (Don't Fear) The Reaper", "Blue Oyster Cult | Don't Fear the Reaper"],
  ["Céline Dion | My Heart Will Go On - Love Theme", "Celine Dion | My Heart Will Go On"],
])("%s is %s, and the other way round", (a, b) => {
  expect([isHeard(a, b), isHeard(b, a)]).toEqual([true, true]);
});

test.each([
  ["Pink Floyd | Another Brick in the Wall (Part 1)", "Pink Floyd | Another Brick in the Wall (Part 2)"],
  ["Beethoven | Symphony No. 5 - Allegro con brio", "Beethoven | Symphony No. 5 - Andante con moto"],
  ["Sigur Rós | (Vaka)", "Sigur Rós | (Fyrsta)"],
  ["The Cure | Love", "The Cure | Lovesong"],
  ["Tom Petty | Refugee", "Tom Waits | Refugee"],
])("%s is not %s", (a, b) => {
  expect([isHeard(a, b), isHeard(b, a)]).toEqual([false, false]);
});

test("a plain song key still tells its own song, and a song with two keys counts once", () => {
  const track = trackOf("Tom Petty and the Heartbreakers | Refugee");
  expect(isAmong(new Set([songKey(track.id)]), track)).toBe(true);
  expect([heardKeys(track).length, countSongs(heardKeys(track))]).toEqual([2, 1]);
});
