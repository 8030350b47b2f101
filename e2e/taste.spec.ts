import { Client as Host, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, test } from "./fixtures";

const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const HISTORY = file("plays.csv", "Artist,Track\nSlowdive,Alison\nSlowdive,Alison\nSlowdive,Dagger");
const ZIP = file("export.zip", "PK\x03\x04".padEnd(8e6, "x"));

test("a history is imported, leads to something new, and stays out of the shared debate", async ({
  listener,
  visitor,
  page,
}) => {
  listener.allowConsoleError(/400/);
  await page.goto("/taste");
  await page.getByLabel("Drop history files").setInputFiles([HISTORY, ZIP, HISTORY]);
  await expect(page.getByText("Added 3 plays of 2 songs.")).toBeVisible();
  await expect(page.getByText("This zip is cut off")).toBeVisible();
  await expect(page.getByText("Imported before")).toBeVisible();
  await expect(page.getByRole("list", { name: "Most played" })).toHaveText("Slowdive3 plays");
  await listener.expectAccessible();

  await listener.turnFrom(() => listener.button("Something new for me").click());
  await expect(listener.latest).toContainText("Slowdive");
  await listener.ask("Why that one?");
  await listener.button("Share").click();
  await listener.button("Create a link").click();
  await visitor.page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(visitor.turns).toHaveCount(2);
  expect(await visitor.page.content()).not.toContain("Slowdive");
});

test("a taste is corrected, moved to another browser, downloaded and deleted", async ({ listener, visitor, page }) => {
  await listener.start("Soul music for cooking");
  await listener.ask("Never Coldplay again");
  await page.getByRole("link", { name: "Your taste" }).click();
  await listener.button("Allow Coldplay").click();
  await expect(page.getByRole("list", { name: "Blocks" })).toHaveCount(0);
  await listener.expectAccessible();

  await listener.button("Move to another browser").click();
  await listener.button("Create a link").click();
  await visitor.page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await visitor.reload();
  await visitor.expectAccessible();
  await visitor.button("Move in").click();
  await expect(visitor.page.getByRole("list", { name: "Activities" })).toHaveText("cooking");

  const download = visitor.page.waitForEvent("download");
  await visitor.button("Download everything").click();
  expect((await download).suggestedFilename()).toBe("beatdebate.json");
  await visitor.button("Delete everything").click();
  await visitor.button("Delete for good").click();
  await expect(visitor.field).toBeVisible();
  await listener.reload();
  await expect(page.getByText("Ask for music to cook")).toBeVisible();
});

test("a token made on the page lets an MCP host in until it is revoked", async ({ listener, page }) => {
  await page.goto("/taste");
  await page.getByRole("textbox", { name: "Name of the program" }).fill("Desk");
  await listener.button("Make a token").click();
  const { url, headers } = JSON.parse(await page.locator("pre").innerText()).mcpServers.beatdebate;
  await listener.expectAccessible();
  await page.keyboard.press("Escape");

  const host = new Host({ name: "journey", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  await host.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
  const answer = await host.callTool({ name: "recommend", arguments: { text: "Some trip hop" } });
  expect(answer.structuredContent).toMatchObject({ tracks: [{}, {}, {}] });
  await listener.button("Revoke Desk").click();
  await expect(listener.button("Revoke Desk")).toHaveCount(0);
  await expect(host.callTool({ name: "surprise" })).rejects.toThrow(/revoked/);
  await host.close();
});
