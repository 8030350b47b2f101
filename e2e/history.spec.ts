import { expect, test } from "./fixtures";

test("debates can be searched, renamed, reopened and deleted", async ({ listener, page }) => {
  const history = page.getByRole("navigation", { name: "History" });
  await listener.start("Some reggae");
  await listener.start("Some bebop");
  await expect(history.getByRole("link")).toHaveText(["Some bebop", "Some reggae"]);

  await history.getByRole("searchbox").fill("reggae");
  await expect(history.getByRole("link")).toHaveText(["Some reggae"]);
  await history.getByRole("searchbox").clear();

  await listener.button("Options for Some reggae").click();
  await page.getByRole("menuitem", { name: "Rename" }).click();
  await page.getByRole("textbox", { name: "Title" }).fill("Beach day");
  await page.keyboard.press("Enter");
  await expect(listener.button("Options for Beach day")).toBeFocused();
  await history.getByRole("link", { name: "Beach day" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Beach day");

  await listener.button("Options for Beach day").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await listener.button("Delete").click();
  await expect(page).toHaveURL("/");
  await expect(history.getByRole("link")).toHaveText(["Some bebop"]);
});
