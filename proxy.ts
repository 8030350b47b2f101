import { refuseForeign } from "@/lib/server/http/origin";
import { readSettings } from "@/lib/server/settings";

const settings = readSettings();

export function proxy(request: Request): Response | undefined {
  return refuseForeign(request, settings)?.toResponse();
}

// API routes make this check themselves, which spares their bodies from being buffered here.
export const config = { matcher: "/((?!api/).*)" };
