import { expect, test } from "./fixtures";
import { startServer } from "./server-process";

test("a server on a network lets in the invited, and its admin brings back one who lost their cookie", async ({
  listener: host,
  visitor: friend,
}, { config, testId }) => {
  test.slow();
  const usual = config.webServer?.env ?? {};
  const home = `${usual.BEATDEBATE_HOME}/${testId}`;
  const server = await startServer({ ...usual, BEATDEBATE_HOME: home, ALLOWED_HOSTS: "music.example" });
  const link = () => host.page.getByRole("textbox", { name: "Link" }).inputValue();
  try {
    const signIn = await server.printed(/^Admin sign-in.* (\S+)$/);
    await host.page.goto(await server.printed(/^Invitation.* (\S+)$/));
    await host.reload();
    await host.expectAccessible();
    await host.button("Accept the invitation").click();
    await host.page.waitForURL(`${server.address}/`);
    await host.reload();
    await host.ask("Some funk");
    await host.button("Share").click();
    await host.button("Create a link").click();
    const shared = await link();

    await friend.page.goto(server.address);
    await expect(friend.page.getByRole("note")).toContainText("by invitation");
    await friend.expectAccessible();
    await friend.page.goto(shared);
    await expect(friend.page.getByText("answered by rules")).toBeVisible();
    await friend.button("Continue from here").click();
    await friend.ask("More like the first one");
    const copy = friend.page.url();

    await host.page.goto(signIn);
    await host.page.getByRole("link", { name: "Listeners" }).click();
    const guest = host.page.getByRole("list", { name: "Listeners" }).getByRole("listitem").filter({ hasText: /Guest/ });
    await expect(guest).toContainText("1 debate");
    await host.page.getByLabel("Whom it is for").fill("Ana");
    await host.button("Make an invitation").click();
    const invitation = await link();
    await host.page.keyboard.press("Escape");
    await expect(host.button("Revoke Ana")).toBeVisible();
    await host.expectAccessible();
    await guest.getByRole("button", { name: "Move-in link" }).click();
    await host.button("Create a link").click();

    await friend.page.context().clearCookies();
    for (const [address, verb] of [
      [invitation, "Accept the invitation"],
      [await link(), "Move in"],
    ]) {
      await friend.page.goto(address);
      await friend.reload();
      await friend.button(verb).click();
      await expect(friend.page).not.toHaveURL(address);
    }
    await friend.page.goto(copy);
    await expect(friend.turns).toHaveCount(2);
    await expect(friend.button(/^Rules · add a key/)).toBeVisible();
    await friend.page.goto(`${server.address}/taste`);
    await friend.reload();
    await friend.button("Delete everything").click();
    await expect(friend.page.getByRole("dialog")).toContainText("Your invitation ends too");
  } finally {
    await Promise.all([host.page.close(), friend.page.close()]);
    await server.kill("SIGKILL");
  }
});
