import { NextRequest } from "next/server";

export const LISTENER_COOKIE = "beatdebate_listener";

/** The longest that browsers allow. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

export function listenerSecret({ url, headers }: Request): string | undefined {
  return new NextRequest(url, { headers }).cookies.get(LISTENER_COOKIE)?.value;
}

export function listenerCookie(secret: string, request: Request): string {
  const secure = request.headers.get("x-forwarded-proto") === "https" ? "; Secure" : "";
  return `${LISTENER_COOKIE}=${secret}; Path=/; Max-Age=${LIFETIME_SECONDS}; HttpOnly; SameSite=Lax${secure}`;
}
