import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, type Listener, test } from "./fixtures";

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
  const saved = (await corrections.text()).split("\n").find((line) => line.includes("for the tram"));
  expect(JSON.parse(saved).entities).toContainEqual(expect.objectContaining({ type: "place", span: [25, 29] }));

  await tab("Try a text");
  await page.getByLabel("Text to try").fill("Funk, but no Prince");
  await listener.button("Read it").click();
  await expect(page.getByText("avoid artist Prince")).toBeVisible();
  await listener.button("Sign out").click();
  await expect(page.getByLabel("Admin token")).toBeVisible();
});

async function openLatestTurn(listener: Listener): Promise<string> {
  const { page } = listener;
  const session = await page.request.get(page.url().replace("/s/", "/api/sessions/"));
  const { id } = (await session.json()).turns.at(-1);
  await listener.openAdmin(`/admin/turns/${id}`);
  return `/api/admin/turns/${id}`;
}

test("a turn's page shows each mark's role, and the target of every resolved phrase", async ({ listener, page }) => {
  await listener.start("Some soul");
  const title = await listener.titles.nth(1).innerText();
  await listener.ask("I love the second one, more like it, but no metal");
  await openLatestTurn(listener);
  await expect(page.getByRole("mark").filter({ hasText: "metal" }).first()).toContainText("avoid genre");
  const references = page.getByRole("region", { name: "References and their targets" });
  await expect(references.getByRole("row").filter({ hasText: title })).toHaveCount(2);
});

test("a turn that was stopped before it was read shows no reading and no calls", async ({ listener, page }) => {
  await listener.start("Some soul");
  // Rules answer too fast to be stopped.
  await page.route("**/api/admin/turns/*", async (route) => {
    const { turn, ...rest } = await (await route.fetch()).json();
    const stopped = { id: turn.id, createdAt: turn.createdAt, text: turn.text, status: "stopped" };
    await route.fulfill({ json: { ...rest, turn: stopped, trace: null } });
  });
  await openLatestTurn(listener);
  await expect(page.getByText("This turn was stopped before it had a reading or a plan.")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/confidence|calls:|Ran on/i);
});

test("the correction form drops a value with its words, and never overwrites a newer one", async ({
  listener,
  page,
}) => {
  listener.allowConsoleError(/409/);
  await listener.start("Some soul for the night bus");
  const turn = await openLatestTurn(listener);
  const stored = async () => (await (await page.request.get(turn)).json()).correction;
  const entity = page.getByRole("group", { name: "entity 1" });
  await expect(entity.locator("label")).toHaveText(["Words", "Value", "Type", "Role"]);
  await expect(entity.getByLabel("Value")).toHaveValue("soul");
  await entity.getByLabel("Words").fill("bus");
  await expect(entity.getByLabel("Value")).toHaveValue("");

  const newer = [{ type: "mood", text: "soul", span: [5, 9], value: "soulful", role: "blend" }];
  await page.request.put(`${turn}/correction`, { data: { entities: newer } });
  await listener.button("Save the correction").click();
  await expect(page.getByText("changed elsewhere while you were editing")).toBeVisible();
  expect(await stored()).toEqual(newer);

  await listener.button("Keep my changes").click();
  await listener.button("Save the correction").click();
  await expect(page.getByText("Correction saved")).toBeVisible();
  expect((await stored())[0]).toMatchObject({ text: "bus", value: "bus" });
  await listener.button("Withdraw the correction").click();
  await expect(entity.getByLabel("Value")).toHaveValue("soul");
});

test.describe("west of UTC", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("the overview is asked for in the browser's time zone", async ({ listener, page }) => {
    const asked = page.waitForResponse("**/api/admin/overview?timeZone=America%2FLos_Angeles");
    await listener.openAdmin("/admin");
    expect((await asked).status()).toBe(200);
  });
});
