import { bearerToken, unauthorized } from "../http/bearer";
import type { Access, Call } from "../http/call";
import { Cookie } from "../http/cookie";
import { issuePass, isValidPass, PASS_SECONDS } from "./passes";
import { isAdminToken, type TokenSettings } from "./token";

export const ADMIN_COOKIE = new Cookie("beatdebate_admin", PASS_SECONDS.cookie);

export const admin: Access<object> = async (call) => {
  if (!isAdmin(call.app.settings, call.request.headers)) {
    throw unauthorized("This needs the admin token. Send it as Authorization: Bearer, or sign in at /admin.");
  }
  return {};
};

export function isAdmin(settings: TokenSettings, headers: Headers): boolean {
  const token = bearerToken(headers);
  if (token && isAdminToken(settings, token)) return true;
  return passIn(settings, headers) !== undefined;
}

export function signIn({ app: { settings }, request, headers }: Call): void {
  const pass = issuePass(settings, "cookie");
  headers.append("Set-Cookie", ADMIN_COOKIE.set(request, pass, passIn(settings, request.headers)));
}

export function signOut({ app, request, headers }: Call): void {
  const pass = passIn(app.settings, request.headers);
  if (pass) headers.append("Set-Cookie", ADMIN_COOKIE.clear(request, pass));
}

function passIn(settings: TokenSettings, headers: Headers): string | undefined {
  return ADMIN_COOKIE.values(headers).find((pass) => isValidPass(settings, "cookie", pass));
}
