import { expect, test } from "./fixtures";

test("a debate is private until shared, read-only for a visitor, and can be continued and revoked", async ({
  listener,
  visitor,
  page,
}) => {
  visitor.allowConsoleError(/404/);
  const missing = visitor.page.getByRole("heading", { name: "This debate is not here" });
  await listener.start("Some trip hop");
  const titles = await listener.titles.allInnerTexts();
  await visitor.page.goto(page.url());
  await expect(missing).toBeVisible();

  await listener.button(`Dislike ${titles[0]}`).click();
  await listener.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText(
    /playlist of three tracks.*still has one track that you disliked/,
  );
  await listener.button("Create a link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await listener.expectAccessible();
  await page.keyboard.press("Escape");
  await listener.ask("Now some bossa nova");

  await visitor.reload();
  await expect(visitor.turns).toHaveCount(1);
  await expect(visitor.titles).toHaveText(titles);
  await expect(visitor.field).toHaveCount(0);
  await expect(visitor.button(/^(Like|Remove|Steer|Share)/)).toHaveCount(0);
  await visitor.expectAccessible();
  await expect(visitor.page.locator('meta[property="og:title"]')).toHaveAttribute("content", /Some trip hop/);
  const image = (await visitor.page.locator('meta[property="og:image"]').getAttribute("content")) ?? "";
  expect((await visitor.page.request.get(image)).headers()["content-type"]).toBe("image/png");

  await visitor.button("Continue from here").click();
  await visitor.ask("More like the first one");
  await expect(visitor.page).not.toHaveURL(link);
  await expect(visitor.tracks).toHaveCount(3);
  await listener.reload();
  await expect(listener.turns.getByRole("heading", { level: 2 })).toHaveText(["Some trip hop", "Now some bossa nova"]);

  await listener.button("Shared").click();
  await expect(page.getByText("The link leaves out one later request.")).toBeVisible();
  await listener.button("Stop sharing").click();
  await expect(listener.button("Create a link")).toBeVisible();
  await visitor.page.goto(link);
  await expect(missing).toBeVisible();
  expect((await visitor.page.request.get(image)).status()).toBe(404);

  await listener.button("Create a link").click();
  const second = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await visitor.reload();
  await expect(missing).toBeVisible();
  await visitor.page.goto(second);
  await expect(visitor.turns).toHaveCount(2);
});
