import { createHmac } from "node:crypto";
import { adminToken, isSameSecret, type TokenSettings } from "./token";

export const PASS_SECONDS = { link: 10 * 60, cookie: 7 * 24 * 60 * 60 };
type Use = keyof typeof PASS_SECONDS;

/**
 * An expiry time signed with the admin token. Nothing is stored, so every instance with that token honours it,
 * and the token itself stays out of addresses and cookies.
 */
export function issuePass(settings: TokenSettings, use: Use): string {
  return signed(settings, use, Date.now() + PASS_SECONDS[use] * 1000);
}

export function isValidPass(settings: TokenSettings, use: Use, pass: string): boolean {
  const expiry = Number.parseInt(pass, 10);
  return expiry > Date.now() && isSameSecret(pass, signed(settings, use, expiry));
}

export function signInLink(settings: TokenSettings, address: string): string {
  return `${address}/admin/sign-in?pass=${issuePass(settings, "link")}`;
}

function signed(settings: TokenSettings, use: Use, expiry: number): string {
  return `${expiry}.${createHmac("sha256", adminToken(settings)).update(`${use} ${expiry}`).digest("hex")}`;
}
