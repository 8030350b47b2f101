import { expect, it } from "vitest";
import { read } from "@/testing/reading";

it.each([
  ["under 2 minutes", { from: 0, to: 120 }],
  ["nothing longer than three and a half minutes", { from: 0, to: 210 }],
  ["no songs over 4:30", { from: 0, to: 270 }],
  ["less than 90 seconds", { from: 0, to: 90 }],
  ["under a minute", { from: 0, to: 60 }],
  ["between 3 and 5 minutes", { from: 180, to: 300 }],
  ["10 minutes or more", { from: 600, to: 86_400 }],
  ["two-minute punk songs", { from: 102, to: 138 }],
  ["at 170 BPM", { from: 165, to: 175 }],
  ["120-130bpm", { from: 120, to: 130 }],
  ["no slower than 140 bpm", { from: 140, to: 1000 }],
  ["4 Minutes by Madonna", undefined],
  ["wait a minute", undefined],
  ["a playlist of about 45 minutes", expect.stringContaining("45 minutes")],
])("reads “%s”", async (text, range) => {
  expect((await read(text)).preferences.limits[0]?.value).toEqual(range);
});
