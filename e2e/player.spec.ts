import { EventEmitter, once } from "node:events";
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { test } from "./live-server";

// The fake has no audio for an act's third song.
const REQUEST = "Songs by Marrow Lanterns";
const SILENT = "Undertow Hymn";

function audioOf(page: Page): Promise<{ paused: boolean; seconds: number }> {
  return page
    .locator("audio")
    .evaluate(({ paused, currentTime }: HTMLAudioElement) => ({ paused, seconds: currentTime }));
}

async function playAt(page: Page, speed: number): Promise<void> {
  await page.locator("audio").evaluate((audio: HTMLAudioElement, rate) => {
    Object.assign(audio, { defaultPlaybackRate: rate, playbackRate: rate });
  }, speed);
}

test("a preview plays, becomes “that one”, obeys the keyboard and lasts across pages", async ({ listener, page }) => {
  test.slow();
  const player = page.getByRole("region", { name: "Player" });
  const covers = listener.tracks.locator("img");
  await listener.start(REQUEST);
  await expect(covers).toHaveCount(3);
  await expect(covers.last()).toHaveCSS("opacity", "1");
  await expect(listener.titles.filter({ hasText: SILENT })).toBeVisible();
  await expect(listener.button(`Play ${SILENT}`)).toHaveCount(0);
  const [first, second] = (await listener.titles.allInnerTexts()).filter((title) => title !== SILENT);

  // Slowed, so that no preview ends by itself on a busy machine.
  await playAt(page, 0.125);
  await listener.button(`Like ${first}`).click();
  await listener.button(`Play ${first}`).click();
  await expect.poll(async () => (await audioOf(page)).seconds).toBeGreaterThan(0);
  await expect(player.getByRole("link", { name: "Deezer" })).toHaveAttribute("href", /deezer\.com\/track\//);
  await page.keyboard.press("k");
  await expect(listener.button("Play")).toBeVisible();
  expect(await audioOf(page)).toMatchObject({ paused: true });
  await listener.expectAccessible();

  await Promise.all([page.waitForResponse("**/plays"), page.keyboard.press("n")]);
  await expect(player).toContainText(second);
  await expect(listener.button("Next track")).toBeDisabled();
  await listener.field.pressSequentially("pk");
  await listener.ask("More like that one");
  await expect(listener.latest.getByRole("list", { name: "Understood as" })).toContainText(second);

  await page.getByRole("link", { name: "Your crate" }).click();
  await expect(player).toContainText(second);
  expect(await audioOf(page)).toMatchObject({ paused: false });
  await listener.button("Play all").click();
  await expect(player).toContainText(first);
  await listener.button("Close the player").click();
  expect(await audioOf(page)).toMatchObject({ paused: true });
});

test("covers neither hold up the verdict nor move it, and a broken preview is skipped", async ({ listener, page }) => {
  listener.allowConsoleError(/403/);
  // As in Android's web view.
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "mediaSession"));
  await page.setViewportSize({ width: 1440, height: 900 });

  const gate = new EventEmitter();
  const held = once(gate, "open");
  await page.route("**/api/media?*", (route) => held.then(() => route.continue()));
  await listener.start(REQUEST);
  const [, second] = (await listener.titles.allInnerTexts()).filter((title) => title !== SILENT);
  const rows = page.getByRole("list", { name: "Playlist" });
  await expect(rows.getByRole("listitem")).toHaveCount(3);
  const boxes = () => Promise.all([listener.latest, listener.tracks.last(), rows].map((part) => part.boundingBox()));
  const before = await boxes();
  gate.emit("open");
  await expect(listener.tracks.locator("img")).toHaveCount(3);
  await expect(listener.button("Play all")).toBeVisible();
  expect(await boxes()).toEqual(before);

  await page.route("**/api/media/preview?*", (route) => route.fulfill({ status: 403 }), { times: 1 });
  await listener.button("Play all").click();
  await expect(page.getByText(/would not play/)).toBeVisible();
  await expect(page.getByRole("region", { name: "Player" })).toContainText(second);
  await expect.poll(async () => (await audioOf(page)).seconds).toBeGreaterThan(0);
  await playAt(page, 16);
  await expect(listener.button("Play")).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Played" })).toHaveAttribute("aria-valuenow", "100");
});

test("a track that plays on past a newer answer is still “this one”", async ({ listener, page }) => {
  await listener.start(REQUEST);
  const [, second] = (await listener.titles.allInnerTexts()).filter((title) => title !== SILENT);
  await playAt(page, 0.0625);
  await Promise.all([page.waitForResponse("**/plays"), listener.button(`Play ${second}`).click()]);
  await listener.ask("Now some disco");
  await listener.ask("More like this one");
  await expect(listener.latest.getByText(/^Took “this one”/)).toContainText(second);
});
