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

test("Back to a debate that was deleted while it ran says that it is gone, and asks no more", async ({
  listener,
  page,
}) => {
  listener.allowConsoleError(/404/);
  // The page is rendered with the turn still running, as it is when a model takes its time.
  await page.route("**/s/*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll('"status":"done"', '"status":"running"'),
    });
  });
  await listener.start("Some reggae");
  await page.getByRole("link", { name: "Your crate" }).click();
  await listener.button("Options for Some reggae").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await listener.button("Delete").click();
  await expect(page.getByText("Your debates will be filed here.")).toBeVisible();

  const streams: string[] = [];
  page.on("request", (request) => request.url().endsWith("/stream") && streams.push(request.url()));
  await page.goBack();
  await expect(page.getByText("This debate is not here")).toBeVisible();
  expect(streams).toEqual([]);
});

test("older debates come a page at a time, and a search finds a recommended artist among them", async ({
  listener,
  page,
}) => {
  const history = page.getByRole("navigation", { name: "History" });
  await listener.start("Play Teardrop");
  for (let count = 0; count < 55; count++) await page.request.post("/api/sessions");
  await listener.reload();
  await expect(history.getByRole("link")).toHaveCount(50);
  await listener.button("Show older debates").click();
  await expect(history.getByRole("link")).toHaveCount(56);
  await expect(listener.button("Show older debates")).toHaveCount(0);
  await history.getByRole("searchbox").fill("massive attack");
  await expect(history.getByRole("link")).toHaveText(["Play Teardrop"]);
});
