import { USERS } from "@/testing/fakes/music/world";
import { expect } from "./fixtures";
import { test } from "./live-server";

test.use({ sources: "catalog,listenbrainz" });

test("a history comes by user name or by a dropped file, and can be removed", async ({ listener, page }) => {
  listener.allowConsoleError(/404/);
  const imports = page.getByRole("list", { name: "Imports" }).getByRole("listitem");
  const user = page.getByRole("textbox", { name: "ListenBrainz user name" });
  await page.goto("/taste");
  await user.fill("nobody");
  await listener.button("Import").click();
  await expect(page.getByText("ListenBrainz has no user called “nobody”.")).toBeVisible();
  await expect(user).toHaveValue("nobody");
  await user.fill(USERS.known);
  await listener.button("Import").click();
  await expect(imports).toContainText([`${USERS.known} on ListenBrainz`]);
  await expect(user).toBeEmpty();

  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["Artist,Track\nLow,Words"], "plays.csv"));
    return dragged;
  });
  await page.getByText("Drop history files").dispatchEvent("drop", { dataTransfer });
  await expect(imports).toHaveCount(2);
  await listener.button(`Remove ${USERS.known} on ListenBrainz`).click();
  await expect(page.getByRole("list", { name: "Most played" })).toHaveText("Low1 play");
});
