import { expect, test } from "./fixtures";

test("a request is debated and answered with three tracks that can be found and explained", async ({
  listener,
  page,
}) => {
  await listener.start("I want something like The Beatles but more underground");
  await expect(page).toHaveURL(/\/s\/.+/);
  await expect(listener.tracks).toHaveCount(3);
  const [title = ""] = await listener.titles.allInnerTexts();
  const first = listener.tracks.first();
  await expect(first.getByRole("link")).toHaveCount(4);
  expect(await first.getByRole("link", { name: /Spotify/ }).getAttribute("href")).toContain(encodeURIComponent(title));

  await expect(page.getByText("Discovery nominates")).toHaveCount(0);
  await listener.button(/nominated.*Read the debate/).click();
  await expect(page.getByText("Genre/Mood nominates").first()).toBeVisible();
  await expect(page.getByText("Discovery nominates").first()).toBeVisible();

  await first.getByRole("button", { name: "Why this?" }).click();
  const why = page.getByRole("dialog", { name: title });
  await expect(why.getByRole("heading", { level: 3 })).toHaveText([
    "The evidence",
    "How the judge weighed it",
    "The field",
    "Runners-up",
  ]);
  await expect(why.getByRole("img", { name: /fit against obscurity/ })).toBeVisible();
  await expect(why).not.toContainText("%");
});

test("a follow-up says what it pointed at, and a reload shows the same conversation", async ({ listener }) => {
  await listener.start("Something like Portishead");
  const shown = await listener.titles.allInnerTexts();
  await listener.ask("More like the last song but jazzier");
  await expect(listener.latest.getByText(/Took “.*last song” to mean/)).toContainText(shown[2] ?? "no third track");
  await expect(listener.latest.getByRole("heading", { level: 2 })).toBeInViewport();
  await expect(listener.tracks).toHaveCount(3);

  const like = listener.tracks.first().getByRole("button", { name: /^Like/ });
  await Promise.all([listener.page.waitForResponse("**/feedback"), like.click()]);
  const before = await listener.turns.allInnerTexts();
  await listener.reload();
  expect(await listener.turns.allInnerTexts()).toEqual(before);
  await expect(like).toHaveAttribute("aria-pressed", "true");
});

test("every example on the first screen gives three tracks", async ({ listener, page }) => {
  await page.goto("/");
  const examples = page.getByRole("list", { name: "Examples" }).getByRole("button");
  await expect(examples).toHaveCount(6);
  for (const example of await examples.all()) {
    await listener.turnFrom(() => example.click());
    await expect(listener.tracks).toHaveCount(3);
    await page.getByRole("link", { name: "New debate" }).first().click();
    await expect(listener.turns).toHaveCount(0);
  }
});

test("an answer may have no tracks or many, and typed markup stays text", async ({ listener }) => {
  await listener.start("hello");
  await expect(listener.tracks).toHaveCount(0);
  await listener.ask("A playlist of 70s soul <b>please</b>");
  await expect(listener.tracks).toHaveCount(10);
  await expect(listener.latest.getByRole("heading", { level: 2 })).toHaveText("A playlist of 70s soul <b>please</b>");
});

test("what was not found is said before what is offered instead", async ({ listener }) => {
  await listener.start("Some 70s soul by The Velvet Teaspoons");
  await expect(listener.latest).toContainText(/not find The Velvet Teaspoons.*Instead, here are/);
});

test("a message that is too long is kept and not sent", async ({ listener, page }) => {
  await page.goto("/");
  await listener.field.fill("la".repeat(2005));
  await expect(page.getByText("Shorten it by 10 characters")).toBeVisible();
  await expect(listener.button("Send")).toBeDisabled();
  await listener.field.fill("a".repeat(4001));
  await expect(page.getByText("Shorten it by 1 character.")).toBeVisible();
});
