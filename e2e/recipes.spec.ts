import { expect, test } from "./fixtures";

test("a recipe runs from the home page, and another from the composer's menu", async ({ page, listener }) => {
  await page.goto("/");
  await listener.button("Hidden gems near artist").click();
  const artist = page.getByRole("combobox", { name: "Artist" });
  await artist.fill("portis");
  await expect(page.getByRole("option")).toHaveText(["Portishead"]);
  await listener.expectAccessible();
  await artist.press("ArrowDown");
  await artist.press("Enter");
  await expect(artist).toHaveValue("Portishead");
  await listener.turnFrom(() => artist.press("Enter"));
  await expect(listener.latest).toContainText("Hidden gems near Portishead");
  await expect(listener.tracks).toHaveCount(3);

  await listener.field.press("/");
  await page.getByRole("combobox", { name: "Search the recipes" }).fill("essential");
  await listener.expectAccessible();
  await page.keyboard.press("Enter");
  await page.getByRole("combobox", { name: "Genre" }).fill("shoeg");
  await page.getByRole("option", { name: "shoegaze", exact: true }).click();
  await listener.turnFrom(() => listener.button("Find tracks").click());
  await expect(listener.latest).toContainText("Essential shoegaze");
  await expect(listener.field).toBeFocused();
});

test("a recipe suggests songs, and runs with the one chosen", async ({ page, listener }) => {
  await page.goto("/");
  await listener.button("All recipes").click();
  await page.getByRole("option", { name: /song$/ }).first().click();
  await page.getByRole("combobox", { name: "Song" }).fill("Massive Attack - Tear");
  await page.getByRole("option", { name: "Teardrop by Massive Attack" }).click();
  await listener.turnFrom(() => listener.button("Find tracks").click());
  await expect(listener.latest.getByRole("list", { name: "Understood as" })).toContainText("Teardrop");
  await expect(listener.tracks.first()).toBeVisible();
});
