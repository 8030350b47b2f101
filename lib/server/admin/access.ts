import type { Access, Call } from "../http/access";
import { bearerToken, unauthorized } from "../http/bearer";
import { cookieHeader, cookieValue } from "../http/cookie";
import { issuePass, isValidPass, PASS_SECONDS } from "./passes";
import { isAdminToken, type TokenSettings } from "./token";

export const ADMIN_COOKIE = "beatdebate_admin";

export const admin: Access<object> = async (call) => {
  if (!isAdmin(call.app.settings, call.request.headers)) {
    throw unauthorized("This needs the admin token. Send it as Authorization: Bearer, or sign in at /admin.");
  }
  return {};
};

export function isAdmin(settings: TokenSettings, headers: Headers): boolean {
  const token = bearerToken(headers);
  if (token && isAdminToken(settings, token)) return true;
  return isValidPass(settings, "cookie", cookieValue(headers, ADMIN_COOKIE) ?? "");
}

export function signIn({ app, request, headers }: Call): void {
  const pass = issuePass(app.settings, "cookie");
  headers.append("Set-Cookie", cookieHeader(ADMIN_COOKIE, pass, PASS_SECONDS.cookie, request));
}

export function signOut({ request, headers }: Call): void {
  headers.append("Set-Cookie", cookieHeader(ADMIN_COOKIE, "", 0, request));
}
