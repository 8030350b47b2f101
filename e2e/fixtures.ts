import { readFileSync } from "node:fs";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

/** One person at the app, in a browser of their own. */
export class Listener {
  readonly turns: Locator;
  readonly latest: Locator;
  readonly tracks: Locator;
  readonly titles: Locator;
  readonly field: Locator;
  private readonly errors: string[] = [];
  private readonly allowed: RegExp[] = [];

  constructor(readonly page: Page) {
    // An open dialog hides the turns behind it from the accessibility tree.
    this.turns = page.getByRole("article", { includeHidden: true });
    this.latest = this.turns.last();
    this.tracks = this.latest.getByRole("list", { name: "Tracks" }).getByRole("listitem");
    this.titles = this.tracks.getByRole("heading");
    this.field = page.getByRole("textbox", { name: "What do you want to hear?" });
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async start(text: string): Promise<void> {
    await this.page.goto("/");
    await this.ask(text);
  }

  async type(text: string): Promise<void> {
    await this.field.fill(text);
    await this.button("Send").click();
  }

  ask(text: string): Promise<void> {
    return this.turnFrom(() => this.type(text));
  }

  /** Does something that begins a turn, and waits until that turn has ended. */
  async turnFrom(begin: () => Promise<void>): Promise<void> {
    const before = await this.turns.count();
    await begin();
    await expect(this.turns).toHaveCount(before + 1);
    await expect(this.latest).toHaveAttribute("aria-busy", "false");
  }

  async steer(position: number, item: string): Promise<void> {
    await this.tracks
      .nth(position)
      .getByRole("button", { name: /^Steer from/ })
      .click();
    await this.turnFrom(() => this.page.getByRole("menuitem", { name: item }).click());
  }

  /** Waits for the page's scripts too: only they load the status line. */
  async reload(): Promise<void> {
    await Promise.all([this.page.waitForResponse("**/api/health"), this.page.reload()]);
  }

  async openAdmin(address: string): Promise<void> {
    const token = readFileSync(path.join(String(process.env.E2E_HOME), "admin-token"), "utf8");
    await expect(await this.page.request.post("/api/admin/sign-in", { data: { token } })).toBeOK();
    await this.page.goto(address);
  }

  async expectAccessible(): Promise<void> {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  }

  allowConsoleError(pattern: RegExp): void {
    this.allowed.push(pattern);
  }

  expectQuietConsole(): void {
    expect(this.errors.filter((error) => !this.allowed.some((pattern) => pattern.test(error)))).toEqual([]);
  }
}

export const test = base.extend<{ listener: Listener; visitor: Listener }>({
  listener: async ({ page }, use) => {
    const listener = new Listener(page);
    await use(listener);
    listener.expectQuietConsole();
  },
  visitor: async ({ browser }, use) => {
    const context = await browser.newContext();
    const visitor = new Listener(await context.newPage());
    await use(visitor);
    await context.close();
    visitor.expectQuietConsole();
  },
});

export { expect };
