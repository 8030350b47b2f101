import { NextResponse } from "next/server";
import { RequestLimits } from "@/lib/server/http/limits";
import { refuseForeign } from "@/lib/server/http/origin";
import { pageHeaders } from "@/lib/server/http/safety-headers";
import { readSettings } from "@/lib/server/settings";
import { ownLimiters } from "@/lib/store/limiters";

const settings = readSettings();
const limits = new RequestLimits(settings, ownLimiters);

export async function proxy(request: Request): Promise<Response> {
  const isAsset = new URL(request.url).pathname.startsWith("/_next/static/");
  const refusal = refuseForeign(request, settings) ?? (isAsset ? null : await limits.count(request, "general"));
  if (refusal) return refusal.toResponse();
  const headers = pageHeaders(settings, process.env.NODE_ENV === "development");
  // Next.js reads the nonce from the request's copy of the policy, and puts it on its scripts.
  const forwarded = new Headers(request.headers);
  for (const [name, value] of Object.entries(headers)) forwarded.set(name, value);
  return NextResponse.next({ headers, request: { headers: forwarded } });
}

// API routes make these checks themselves, which spares their bodies from being buffered here.
export const config = { matcher: "/((?!api/).*)" };
