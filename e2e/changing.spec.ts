import { expect, type Listener, test } from "./fixtures";

async function expectDecade(listener: Listener, decade: number): Promise<void> {
  await expect(listener.button(`Change ${decade}s`)).toBeEnabled();
  const year = new RegExp(`(?<!\\d)${decade / 10}\\d(?![\\ds])`);
  await expect(listener.tracks).toHaveText([year, year, year]);
}

test("a chip's menu shifts its wish and keeps the rest, by mouse and by keyboard", async ({ listener, page }) => {
  const later = page.getByRole("menuitem", { name: "Later" });
  const earlier = page.getByRole("menuitem", { name: "Earlier" });
  await listener.start("Rock from the 1970s");
  await expectDecade(listener, 1970);

  await listener.button("Change 1970s").click();
  await expect(later).toBeVisible();
  await listener.expectAccessible();
  await listener.turnFrom(() => later.click());
  await expectDecade(listener, 1980);
  await expect(listener.button("Change 1970s")).toHaveCount(0);
  await expect(listener.button(/^Remove rock$/i)).toBeVisible();

  await listener.button("Change 1980s").press("Enter");
  await expect(earlier).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(listener.button("Change 1980s")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(earlier).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(later).toBeFocused();
  await listener.turnFrom(() => page.keyboard.press("Enter"));
  await expectDecade(listener, 1990);
  await expect(listener.latest).toBeFocused();
});

test("alternatives stand together, apart from what holds for both", async ({ listener }) => {
  await listener.start("80s synthpop or 90s grunge");
  await listener.ask("No Nirvana");
  const chips = listener.latest.getByRole("list", { name: "Understood as" });
  await expect(chips.getByRole("list")).toHaveText([/^1980s\s*synth-pop$/, /^1990s\s*grunge$/]);
  await expect(chips.getByRole("listitem").last()).toContainText("Nirvana");
  await listener.expectAccessible();
});

test("an answer with fewer tracks says so, and one press widens the search", async ({ listener }) => {
  await listener.start("metal from Iceland");
  await expect(listener.tracks).toHaveCount(1);
  await expect(listener.latest.getByRole("note")).toContainText("Only one track fits");
  await expect(listener.button("Widen the search")).toBeInViewport();

  await listener.turnFrom(() => listener.button("Widen the search").click());
  await expect(listener.tracks).toHaveCount(3);
  await expect(listener.latest.getByRole("note")).toContainText("“from Iceland”");
});

test("a ban said later takes that artist off the playlist, and leaves the others", async ({ listener, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const playlist = page.getByRole("list", { name: "Playlist" }).getByRole("listitem");
  const banned = playlist.filter({ hasText: "Radiohead" });
  await listener.start("Songs by Radiohead");
  await listener.ask("Something completely different: some funk");
  const kept = await listener.titles.allInnerTexts();
  await expect(banned).toHaveCount(3);

  await listener.ask("No more Radiohead");
  await expect(banned).toHaveCount(0);
  await listener.reload();
  await expect(playlist.getByRole("heading")).toContainText(kept);
  await expect(banned).toHaveCount(0);
});
