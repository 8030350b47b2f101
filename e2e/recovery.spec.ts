import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";

const ONCE = { times: 1 };

/** Lets the next turn run, but drops its stream before the verdict. Resolves to the turn as it was accepted. */
async function cutNextStream(page: Page): Promise<{ accepted: Promise<object> }> {
  let report: (turn: object) => void;
  const accepted = new Promise<object>((resolve) => {
    report = resolve;
  });
  await page.route(
    "**/turns",
    async (route) => {
      const response = await route.fetch();
      const parts = (await response.text()).split("\n\n").filter((part) => part.includes('"type":"data-'));
      report(JSON.parse(parts[0]?.slice("data:".length) ?? "").data);
      await route.fulfill({ response, body: `${parts.slice(0, -1).join("\n\n")}\n\n` });
    },
    ONCE,
  );
  return { accepted };
}

test("a request that did not get through is sent again under the same key", async ({ listener, page }) => {
  listener.allowConsoleError(/ERR_INTERNET_DISCONNECTED/);
  await listener.start("Some soul");
  const keys: (string | undefined)[] = [];
  page.on("request", (request) => request.url().endsWith("/turns") && keys.push(request.headers()["idempotency-key"]));
  await page.route("**/turns", (route) => route.abort("internetdisconnected"), ONCE);

  await listener.type("Now some disco");
  await expect(listener.latest.getByRole("alert")).toContainText("Check your connection");
  await listener.button("Try again").click();
  await expect(listener.tracks).toHaveCount(3);
  await expect(listener.turns).toHaveCount(2);
  expect(keys).toEqual([expect.any(String), keys[0]]);
});

test("a debate is open while it runs, and is picked up again when the connection drops", async ({ listener, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await listener.start("Some soul");
  await cutNextStream(page);
  let reconnect: () => void;
  const reconnected = new Promise<void>((resolve) => {
    reconnect = resolve;
  });
  await page.route("**/stream", (route) => reconnected.then(() => route.continue()));

  await listener.type("Now some disco");
  await expect(listener.latest.getByText("Discovery nominates").first()).toBeVisible();
  // However much the first advocate has said, the second stays where it was.
  await expect(listener.latest.getByText("argues for the find")).toBeInViewport();
  await listener.expectAccessible().then(() => reconnect());
  await expect(listener.tracks).toHaveCount(3);
  await expect(listener.latest.getByText("Discovery nominates")).toHaveCount(0);
});

test("a running turn can be stopped and retried", async ({ listener, page }) => {
  await listener.start("Some soul");
  // Rules answer too fast to be stopped, so the stream is held here and ends as a stopped one does.
  const { accepted } = await cutNextStream(page);
  const stopRequest = page.waitForRequest("**/stop");
  await page.route("**/stream", async (route) => {
    await stopRequest;
    const data = { ...(await accepted), status: "stopped" };
    await page.route("**/api/sessions/*", () => undefined, ONCE);
    await route.fulfill({ body: `data: ${JSON.stringify({ type: "data-turn", data })}\n\n` });
  });

  await listener.type("Now some disco");
  await listener.button("Stop").click();
  await listener.turnFrom(() => listener.button("Retry").click());
  await expect(listener.latest.getByRole("heading", { level: 2 })).toHaveText("Now some disco");
  await expect(listener.tracks).toHaveCount(3);
});

test("a debate that is deleted elsewhere in mid-turn is not waited for", async ({ listener, page }) => {
  listener.allowConsoleError(/404/);
  await listener.start("Some soul");
  await cutNextStream(page);
  await page.route("**/stream", async (route) => {
    await page.request.delete(
      route
        .request()
        .url()
        .replace(/\/turns\/.*/, ""),
    );
    await route.continue();
  });
  await listener.type("Now some disco");
  await expect(page.getByText("This debate is not here")).toBeVisible();
});

test("an export that fails says why, and saves nothing", async ({ listener, page }) => {
  listener.allowConsoleError(/503/);
  const saved: string[] = [];
  page.on("download", (file) => saved.push(file.suggestedFilename()));
  await page.setViewportSize({ width: 1440, height: 900 });
  await listener.start("Björk");
  const error = { code: "storage_failed", message: "The database could not be read." };
  await page.route("**/export?*", (route) => route.fulfill({ status: 503, json: { error } }), ONCE);
  async function exportCsv(): Promise<void> {
    await listener.button("Export").click();
    await page.getByRole("menuitem", { name: /^CSV/ }).click();
  }

  await exportCsv();
  await expect(page.getByText(`The export failed. ${error.message}`)).toBeVisible();
  await exportCsv();
  await expect.poll(() => saved).toEqual(["beatdebate-björk.csv"]);
});
