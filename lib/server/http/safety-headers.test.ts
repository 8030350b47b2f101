import { expect, test } from "vitest";
import { readSettings } from "../settings";
import { pageHeaders } from "./safety-headers";

function directive(name: string, variables = {}) {
  const policy = pageHeaders(readSettings(variables), false)["Content-Security-Policy"];
  return policy.split("; ").find((line) => line.startsWith(name));
}

test("scripts need a nonce that is new each time", () => {
  expect(directive("script-src")).toMatch(/^script-src 'nonce-[\w+/=]{24,}' 'strict-dynamic'$/);
  expect(directive("script-src")).not.toBe(directive("script-src"));
});

test("audio comes from Deezer or its mirror, and from nowhere else when Deezer is off", () => {
  expect(directive("media-src")).toContain("https://*.dzcdn.net");
  expect(directive("media-src", { DEEZER_BASE_URL: "http://127.0.0.1:9000/api" })).toContain(" http://127.0.0.1:*");
  expect(directive("media-src", { MUSIC_SOURCES: "catalog" })).toBe("media-src 'self'");
});
