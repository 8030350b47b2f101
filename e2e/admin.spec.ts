import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "./fixtures";

test("an admin signs in, inspects and corrects a turn, and tries a text", async ({ listener, page }) => {
  const tab = (name: string) => page.getByRole("navigation", { name: "Admin" }).getByRole("link", { name }).click();
  await listener.start("Wistful trip hop for the tram");
  await page.getByRole("link", { name: "Admin" }).click();
  await expect(page).toHaveTitle(/^Admin/);
  await expect(page.getByLabel("Admin token")).toBeVisible();
  await listener.expectAccessible();
  await page
    .getByLabel("Admin token")
    .fill(readFileSync(path.join(String(process.env.E2E_HOME), "admin-token"), "utf8"));
  await listener.button("Sign in").click();
  await expect(page.getByRole("application", { name: "Latency over time" })).toBeVisible();
  await listener.expectAccessible();

  await tab("Turns");
  await page.getByRole("searchbox", { name: "Search turns" }).fill("wistful tram");
  await listener.button("Search").click();
  await expect(page.getByRole("row")).toHaveCount(2);
  await page.getByRole("table").getByRole("link").click();
  await expect(page.getByRole("mark").filter({ hasText: "trip hop" }).first()).toContainText("genre");
  await expect(page.getByText("Picked", { exact: true })).toHaveCount(3);

  await listener.button("Add an entity").click();
  const added = page.getByRole("group", { name: /^entity/ }).last();
  await added.getByLabel("Words").fill("bus");
  await expect(listener.button("Save the correction")).toBeDisabled();
  await listener.expectAccessible();
  await added.getByLabel("Words").fill("TRAM");
  await added.getByLabel("Type").selectOption("place");
  await listener.button("Save the correction").click();
  await expect(listener.button("Withdraw the correction")).toBeVisible();
  const corrections = await page.request.get("/api/admin/corrections");
  expect((await corrections.json()).entities).toContainEqual(
    expect.objectContaining({ type: "place", span: [25, 29] }),
  );

  await tab("Try a text");
  await page.getByLabel("Text to try").fill("Funk, but no Prince");
  await listener.button("Read it").click();
  await expect(page.getByText("avoid artist Prince")).toBeVisible();
  await listener.button("Sign out").click();
  await expect(page.getByLabel("Admin token")).toBeVisible();
});
