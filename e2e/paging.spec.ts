import { expect, test } from "./fixtures";

test.use({ viewport: { width: 1440, height: 900 } });

test("a long debate comes a page at a time, with its whole playlist", async ({ listener, visitor, page }) => {
  test.slow();
  await listener.start("Some rock");
  const session = page.url().replace("/s/", "/api/sessions/");
  for (let turn = 1; turn < 45; turn++) {
    await page.request.post(`${session}/turns`, {
      data: { action: { type: "more" } },
      headers: { accept: "application/json" },
    });
  }
  const { tracks } = await (await page.request.get(`${session}/playlist`)).json();
  const whole: string[] = [];
  page.on("request", (request) => request.url() === session && whole.push(request.method()));

  await listener.reload();
  await expect(listener.turns).toHaveCount(20);
  const playlist = page.getByRole("list", { name: "Playlist" }).getByRole("heading");
  await expect(playlist).toHaveCount(100);
  await listener.button("Show more tracks").click();
  await expect(playlist).toHaveText(tracks.map(({ title }) => title));

  await listener.ask("Now some soul");
  await listener.button("Show earlier requests").click();
  await expect(listener.turns).toHaveCount(41);
  await listener.button("Show earlier requests").click();
  await expect(listener.turns).toHaveCount(46);
  await expect(listener.button("Show earlier requests")).toHaveCount(0);
  await listener.ask("Now some disco");
  await expect(playlist).toHaveCount(tracks.length + 6);
  expect(whole).toEqual([]);

  const { path } = await (await page.request.post(`${session}/share`)).json();
  await listener.reload();
  await listener.button("Shared").click();
  await expect(page.getByRole("dialog")).toContainText(`playlist of ${tracks.length + 6} tracks`);
  await expect(page.getByRole("dialog")).not.toContainText("leaves out");

  await visitor.page.goto(path, { waitUntil: "networkidle" });
  await expect(visitor.turns).toHaveCount(20);
  await expect(visitor.turns.first()).toContainText("Some rock");
  await visitor.button("Show later requests").click();
  await expect(visitor.turns).toHaveCount(40);
  await visitor.button("Show later requests").click();
  await expect(visitor.latest).toContainText("Now some disco");
});
