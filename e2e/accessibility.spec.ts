import { expect, test } from "./fixtures";

for (const colorScheme of ["light", "dark"] as const) {
  for (const width of [390, 1440]) {
    test(`no axe violations or sideways scrolling, ${colorScheme} at ${width} px`, async ({ listener, page }) => {
      test.slow();
      await page.setViewportSize({ width, height: 900 });
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.goto("/");
      await listener.expectAccessible();

      await listener.ask("Like Radiohead but sad and more obscure, no metal");
      await listener.button(/Read the debate/).click();
      await listener.expectAccessible();

      for (const name of ["Why this?", /^Steer from/, "Obscurity", width < 1024 ? "Menu" : /add a key/]) {
        await listener.button(name).first().click();
        await listener.expectAccessible();
        await page.keyboard.press("Escape");
      }
    });
  }
}

test("the keyboard alone asks, opens a reason and gets its place back", async ({ listener, page }) => {
  await page.goto("/");
  await expect(listener.field).toBeFocused();
  await page.keyboard.type("Some ambient");
  await listener.turnFrom(() => page.keyboard.press("Enter"));
  await expect(listener.field).toBeFocused();

  const why = listener.button("Why this?").first();
  await why.press("Enter");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Close" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(why).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(listener.button(/^Like/).first()).toHaveAttribute("aria-pressed", "true");
});

test("a chosen theme overrides the system's and survives a reload", async ({ listener, page }) => {
  await page.emulateMedia({ colorScheme: "light" });
  await page.goto("/");
  await expect(listener.field).toBeFocused();
  await page.getByRole("radio", { name: "Dark" }).click();
  await listener.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
