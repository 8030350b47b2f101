import { expect, test } from "./fixtures";

test("removing a chip asks again without it, and undo brings it back", async ({ listener }) => {
  await listener.start("Sad 90s shoegaze");
  const chips = listener.latest.getByRole("list", { name: "Understood as" });
  await listener.turnFrom(() => listener.button(/^Remove .*90s/).click());
  await expect(chips).toContainText(/shoegaze/i);
  await expect(chips).not.toContainText("90s");
  await expect(listener.tracks).toHaveCount(3);

  await listener.turnFrom(() => listener.button("Undo the last change").click());
  await expect(chips).toContainText("90s");
  await listener.turnFrom(() => listener.button("Start over").click());
  await expect(listener.button(/^Remove/)).toHaveCount(0);
});

test("a swap replaces one track and keeps the others", async ({ listener }) => {
  await listener.start("Some funk");
  const [first, second, third] = await listener.titles.allInnerTexts();
  await listener.steer(1, "Swap just this one");
  const swapped = await listener.titles.allInnerTexts();
  expect(swapped).toEqual([first, expect.any(String), third]);
  expect(swapped).not.toContain(second);
  await expect(listener.latest).toBeFocused();
  await expect(listener.latest.getByRole("heading", { level: 2 })).toBeInViewport();
});

test("buttons send typed actions, each with a key of its own", async ({ listener, page }) => {
  await listener.start("Some jazz");
  const sent: unknown[] = [];
  const keys = new Set<string | undefined>();
  page.on("request", (request) => {
    if (!request.url().endsWith("/turns")) return;
    sent.push(request.postDataJSON());
    keys.add(request.headers()["idempotency-key"]);
  });

  await listener.turnFrom(() => page.getByRole("list", { name: "Follow-ups" }).getByRole("button").first().click());
  await listener.steer(0, "More like this");
  await listener.button("Obscurity").click();
  await page.getByRole("slider", { name: "Obscurity" }).press("End");
  await listener.turnFrom(() => listener.button("Ask again").click());
  await listener.steer(0, "Never this artist");

  const avoid = { type: "artist", value: expect.any(String), role: "avoid" };
  expect(sent).toEqual([
    { action: expect.objectContaining({ type: expect.any(String) }) },
    { action: { type: "more-like", trackId: expect.any(String) } },
    { action: { type: "dial", obscurity: 1 } },
    { action: { type: "wish", flow: "narrow", forever: true, wishes: [avoid] } },
  ]);
  expect(keys.size).toBe(4);
});
