import { expect, test } from "./fixtures";

test("the browser loads the manifest under the page's policy, and every icon at its stated size", async ({ page }) => {
  await page.goto("/");
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data ?? "");
  expect(manifest).toMatchObject({ name: "BeatDebate", start_url: "/", display: "standalone" });

  const linked = await page
    .locator("link[rel$=icon]")
    .evaluateAll((links) => links.map((link) => ({ src: link.href, sizes: link.sizes.value })));
  const icons = [...linked, ...manifest.icons];
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["any", "180x180", "192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const drawn = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, src);
    expect([drawn, "any"], src).toContain(sizes);
  }
});
