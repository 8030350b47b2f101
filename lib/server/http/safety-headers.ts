import type { Settings } from "../settings";

const EVERY_RESPONSE = {
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  // The path of a conversation is all that its shared link holds.
  "Referrer-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
};

export const API_HEADERS = {
  ...EVERY_RESPONSE,
  "Cache-Control": "no-store, no-transform",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
};

const DEEZER_HOSTS = ["https://*.dzcdn.net", "https://*.deezer.com"];

type MediaSettings = Pick<Settings, "sources" | "baseUrls">;

/** Only scripts that carry this response's nonce run, and only Deezer's covers and audio load from elsewhere. */
export function pageHeaders(settings: MediaSettings, isDevelopment: boolean): Record<string, string> {
  const nonce = btoa(crypto.randomUUID());
  const media = mediaHosts(settings);
  const policy = {
    "default-src": ["'self'"],
    // In development React rebuilds the server's stack traces with eval.
    "script-src": [`'nonce-${nonce}'`, "'strict-dynamic'", ...(isDevelopment ? ["'unsafe-eval'"] : [])],
    // Menus, dialogs and charts are placed by style attributes, which cannot carry a nonce.
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "data:", ...media],
    "media-src": ["'self'", ...media],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'"],
    "frame-ancestors": ["'none'"],
  };
  const directives = Object.entries(policy).map(([name, sources]) => [name, ...sources].join(" "));
  return { ...EVERY_RESPONSE, "Content-Security-Policy": directives.join("; ") };
}

function mediaHosts({ sources, baseUrls }: MediaSettings): string[] {
  if (!sources.includes("deezer")) return [];
  const mirror = baseUrls.deezer && new URL(baseUrls.deezer);
  return mirror ? [...DEEZER_HOSTS, `${mirror.protocol}//${mirror.hostname}:*`] : DEEZER_HOSTS;
}
