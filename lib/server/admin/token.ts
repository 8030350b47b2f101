import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Settings } from "../settings";

export type TokenSettings = Pick<Settings, "adminToken" | "home">;

/** ADMIN_TOKEN, or the home folder's own. That is read each time, so deleting its file revokes it at once. */
export function adminToken(settings: TokenSettings): string {
  if (settings.adminToken) return settings.adminToken;
  const file = path.join(/* turbopackIgnore: true */ settings.home, "admin-token");
  if (!existsSync(file)) makeToken(file);
  const token = readFileSync(file, "utf8").trim();
  if (!token) throw new Error(`${file} is empty. Delete it to get a new admin token, or set ADMIN_TOKEN.`);
  return token;
}

export function isAdminToken(settings: TokenSettings, candidate: string): boolean {
  return isSameSecret(candidate, adminToken(settings));
}

/** In constant time. Comparing hashes hides the secret's length too. */
export function isSameSecret(given: string, secret: string): boolean {
  const hashOf = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(hashOf(given), hashOf(secret));
}

function makeToken(file: string): void {
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(file, `${randomBytes(32).toString("base64url")}\n`, { flag: "wx", mode: 0o600 });
  } catch (error) {
    // When another instance got there first, its token stands.
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}
