import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { isAdmin } from "@/lib/server/admin/access";
import { issuePass, signInLink } from "@/lib/server/admin/passes";
import { adminToken, isAdminToken } from "@/lib/server/admin/token";
import { Client, offlineSettings, startApp } from "@/testing/api";

const ADMIN_TOKEN = "correct horse battery";
const skipMinutes = (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);

afterEach(() => vi.useRealTimers());

it("makes a token once, for its owner's eyes only, and anew when the file is deleted", () => {
  const settings = offlineSettings();
  const file = path.join(settings.home, "admin-token");
  const token = adminToken(settings);
  expect(token).toMatch(/^[\w-]{43}$/);
  expect(readFileSync(file, "utf8")).toBe(`${token}\n`);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect([token, token.slice(1), ""].map((given) => isAdminToken(settings, given))).toEqual([true, false, false]);
  rmSync(file);
  expect(isAdminToken(settings, token)).toBe(false);
});

it("never takes an empty file for a token", () => {
  const settings = offlineSettings();
  writeFileSync(path.join(settings.home, "admin-token"), "\n");
  expect(() => isAdminToken(settings, "")).toThrow(/is empty. Delete it/);
});

it("takes the token as a bearer", () => {
  const settings = offlineSettings({ ADMIN_TOKEN });
  const given = [`Bearer ${ADMIN_TOKEN}`, `bearer ${ADMIN_TOKEN}`, "Bearer wrong", "Bearer ", ADMIN_TOKEN];
  const admitted = given.map((authorization) => isAdmin(settings, new Headers({ authorization })));
  expect(admitted).toEqual([true, true, false, false, false]);
});

it("signs in by the form for a week, with a cookie that does not hold the token", async () => {
  const { settings } = await startApp({ ADMIN_TOKEN });
  const client = new Client();
  const signedIn = () => isAdmin(settings, new Headers({ cookie: client.cookie }));
  expect((await client.send("POST", "/api/admin/sign-in", { token: "wrong" })).status).toBe(401);
  expect(signedIn()).toBe(false);

  const response = await client.send("POST", "/api/admin/sign-in", { token: ` ${ADMIN_TOKEN}\n` });
  expect(response.headers.get("set-cookie")).toMatch(/^beatdebate_admin=[\da-f.]+;.*HttpOnly/);
  expect(signedIn()).toBe(true);
  skipMinutes(7 * 24 * 60);
  expect(signedIn()).toBe(false);

  await client.send("POST", "/api/admin/sign-in", { token: ADMIN_TOKEN });
  await client.send("DELETE", "/api/admin/sign-in");
  expect(signedIn()).toBe(false);
});

it("honours another instance's link for ten minutes", async () => {
  const { settings } = await startApp({ ADMIN_TOKEN });
  const follow = async (link: string) => {
    const client = new Client();
    const { headers } = await client.send("GET", link);
    return [headers.get("location"), isAdmin(settings, new Headers({ cookie: client.cookie }))];
  };
  const link = signInLink(offlineSettings({ ADMIN_TOKEN }), "");
  const refused = ["/admin?expired", false];
  expect(await follow(link)).toEqual(["/admin", true]);
  expect(await follow(link.replace("pass=", "pass=9"))).toEqual(refused);
  expect(await follow(signInLink(offlineSettings(), ""))).toEqual(refused);
  expect(isAdmin(settings, new Headers({ cookie: `beatdebate_admin=${issuePass(settings, "link")}` }))).toBe(false);
  skipMinutes(10);
  expect(await follow(link)).toEqual(refused);
});
