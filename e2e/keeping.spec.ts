import { text } from "node:stream/consumers";
import { expect, type Listener, test } from "./fixtures";

async function exportedTitles(listener: Listener): Promise<string[]> {
  const { page } = listener;
  await listener.button("Export").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: "JSPF" }).click(),
  ]);
  const { playlist } = JSON.parse(await text(await file.createReadStream()));
  return playlist.track.map(({ title }: { title: string }) => title);
}

test("a playlist grows beside the chat, and is reordered, trimmed, filled and exported", async ({ listener, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const playlist = page.getByRole("list", { name: "Playlist" }).getByRole("heading");
  await listener.start("Some funk");
  const [first, second, third] = await listener.titles.allInnerTexts();
  await expect(playlist).toHaveText([first, second, third]);
  await expect(listener.button(/^Play /)).toHaveCount(0);

  await listener.button(`Move ${first}`).press("Space");
  await expect(page.getByText(`${first} is over position 1 of 3.`)).toBeAttached();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByText(`${first} is over position 2 of 3.`)).toBeAttached();
  await page.keyboard.press("Space");
  await expect(playlist).toHaveText([second, first, third]);

  await listener.button(`Take ${second} off the playlist`).press("Enter");
  await expect(listener.button(`Take ${first} off the playlist`)).toBeFocused();
  await Promise.all([page.waitForResponse("**/feedback"), listener.button(`Dislike ${third}`).click()]);
  await listener.reload();
  await expect(playlist).toHaveText([first]);
  await listener.button(/^Put back/).click();
  await expect(playlist).toHaveText([second, first]);

  await listener.turnFrom(() => listener.button("Fill it to 25").click());
  await expect(playlist).toHaveCount(25);
  expect(await exportedTitles(listener)).toEqual(await playlist.allInnerTexts());
});

test("on a phone the playlist is a sheet, and the crate keeps likes from every debate", async ({ listener, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const liked: string[] = [];
  for (const request of ["Some jazz", "Some disco"]) {
    await listener.start(request);
    const [title] = await listener.titles.allInnerTexts();
    await Promise.all([page.waitForResponse("**/feedback"), listener.button(`Like ${title}`).click()]);
    liked.unshift(title);
  }
  await listener.button("Playlist 3").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(3);
  await listener.expectAccessible();

  await page.goto("/crate");
  await expect(page.getByRole("list", { name: "Liked tracks" }).getByRole("heading")).toHaveText(liked);
  await listener.expectAccessible();
  expect(await exportedTitles(listener)).toEqual(liked);
  for (const title of liked) await listener.button(`Take ${title} out of the crate`).click();
  await expect(page.getByRole("heading", { name: "Your crate is empty" })).toBeVisible();
});

test("a double click takes out one track, and the crate puts it back in its place", async ({ listener, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const titlesIn = (name: string) => page.getByRole("list", { name }).getByRole("heading");
  await listener.start("Some funk");
  const titles = await listener.titles.allInnerTexts();
  for (const title of titles.toReversed()) {
    await Promise.all([page.waitForResponse("**/feedback"), listener.button(`Like ${title}`).click()]);
  }
  for (const [list, place] of [
    ["Playlist", "off the playlist"],
    ["Liked tracks", "out of the crate"],
  ]) {
    if (list !== "Playlist") await page.goto("/crate");
    await listener.button(`Take ${titles[0]} ${place}`).dblclick({ delay: 100 });
    await expect(titlesIn(list)).toHaveText(titles.slice(1));
    await listener.expectAccessible();
    await listener.button(`Put back “${titles[0]}”`).click();
    await expect(titlesIn(list)).toHaveText(titles);
  }
});
