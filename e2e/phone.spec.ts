import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { test as withPreviews } from "./live-server";

/** Runs in the page. */
function smallTargets(): string[] {
  const controls = "a[href], button, input, select, textarea, summary, [role=menuitem], [role=option], [role=slider]";
  return [...document.querySelectorAll(controls)].flatMap((control) => {
    const { width, height } = control.getBoundingClientRect();
    const isHidden = width <= 1 || getComputedStyle(control).clipPath !== "none";
    // A link within a sentence is as wide as its words.
    const breadth = getComputedStyle(control).display === "inline" ? height : Math.min(width, height);
    const name = control.ariaLabel ?? control.textContent;
    return isHidden || breadth >= 43.5 ? [] : [`${name}: ${Math.round(width)} by ${Math.round(height)} px`];
  });
}

/** Runs in the page. */
function brokenWords(): string[] {
  const broken: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    // Code may break anywhere, and text for screen readers is never seen.
    if (text.parentElement?.closest("code, .sr-only")) continue;
    for (const { 0: word, index } of (text.textContent ?? "").matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

async function expectFit(page: Page): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  expect.soft(await page.evaluate(smallTargets), page.url()).toEqual([]);
  expect.soft(await page.evaluate(brokenWords), page.url()).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url())
    .toBe(page.viewportSize()?.width);
}

// A narrow window gets the same sizes as a touch screen.
for (const { width, hasTouch } of [
  { width: 320, hasTouch: true },
  { width: 390, hasTouch: false },
]) {
  test.describe(`on a phone of ${width} px, every control is 44 px and no word is broken`, () => {
    test.use({ viewport: { width, height: 844 }, hasTouch, reducedMotion: "reduce" });

    test("in the listener's pages", async ({ listener, page }) => {
      test.slow();
      await page.goto("/");
      await listener.button("Hidden gems near artist").click();
      await page.getByRole("combobox").fill("mass");
      await expect(page.getByRole("option").first()).toBeVisible();
      await expectFit(page);

      await listener.start("Songs by Einstürzende Neubauten, Godspeed You! Black Emperor and Rachmaninoff, no metal");
      await listener.ask("Play Californication by Red Hot Chili Peppers");
      await listener.button("Like Californication").click();
      await expectFit(page);
      await listener
        .button(/Read the debate/)
        .last()
        .click();
      await expectFit(page);
      for (const name of [/^Change/, "Why this?", /^Steer from/, "Obscurity", /^Playlist/, "Share", "Menu"]) {
        await listener.button(name).last().click();
        await expect(page.getByRole("dialog").or(page.getByRole("menu"))).toBeVisible();
        await expectFit(page);
        await page.keyboard.press("Escape");
      }

      for (const address of ["/crate", "/taste", "/"]) {
        await page.goto(address, { waitUntil: "networkidle" });
        await expectFit(page);
      }
    });

    withPreviews("in the player", async ({ listener, page }) => {
      await listener.start("Songs by Marrow Lanterns");
      await listener.tracks.getByRole("button", { name: /^Play/ }).first().click();
      await expect(page.getByRole("region", { name: "Player" }).getByRole("link")).toBeVisible();
      await expectFit(page);
    });

    test("in the admin's pages", async ({ listener, page }) => {
      await listener.start("Melancholic instrumental psychedelia like Khruangbin, nothing experimental");
      await listener.ask("I love the second one, more like it");
      for (const address of [
        "/admin",
        "/admin/sessions",
        "/admin/listeners",
        "/admin/try",
        "/admin/turns?q=Khruangbin",
      ]) {
        await listener.openAdmin(address);
        await page.waitForLoadState("networkidle");
        await expectFit(page);
      }
      await page.getByRole("table").getByRole("link").first().click();
      await listener.button("Add an entity").click();
      await expectFit(page);
    });
  });
}
