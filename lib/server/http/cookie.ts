import { NextRequest } from "next/server";

export const LISTENER_COOKIE = "beatdebate_listener";

/** The longest that browsers allow. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

export function listenerSecret({ headers }: Request): string | undefined {
  return cookieValue(headers, LISTENER_COOKIE);
}

export function listenerCookie(secret: string, request: Request): string {
  return cookieHeader(LISTENER_COOKIE, secret, LIFETIME_SECONDS, request);
}

export function cookieValue(headers: Headers, name: string): string | undefined {
  // Next.js offers its cookie parser only on a request, whose address plays no part.
  return new NextRequest("http://localhost", { headers }).cookies.get(name)?.value;
}

export function cookieHeader(name: string, value: string, seconds: number, request: Request): string {
  const secure = request.headers.get("x-forwarded-proto") === "https" ? "; Secure" : "";
  return `${name}=${value}; Path=/; Max-Age=${seconds}; HttpOnly; SameSite=Lax${secure}`;
}
