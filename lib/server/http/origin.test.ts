import { hostname } from "node:os";
import { expect, test } from "vitest";
import { refuseForeign } from "./origin";

function verdict(method: string, headers: Record<string, string>, host = "127.0.0.1") {
  const request = new Request("http://127.0.0.1/", { method, headers });
  return refuseForeign(request, { host, allowedHosts: ["music.example"] })?.code ?? "allowed";
}

test.each([
  ["localhost:8080", "allowed"],
  ["[::1]:3000", "allowed"],
  ["Music.Example", "allowed"],
  ["localhost.other.example", "foreign_host"],
  ["other.example@localhost", "foreign_host"],
  ["", "foreign_host"],
])("Host %s: %s", (host, expected) => {
  expect(verdict("GET", { host })).toBe(expected);
});

test("a server on every address answers to the machine's name, and no other", () => {
  expect(verdict("GET", { host: hostname() }, "0.0.0.0")).toBe("allowed");
  expect(verdict("GET", { host: "other.example" }, "0.0.0.0")).toBe("foreign_host");
});

test.each([
  ["POST", "http://localhost:3000", "allowed"],
  ["POST", "https://music.example", "allowed"],
  ["GET", "https://other.example", "allowed"],
  ["POST", "http://localhost:4000", "foreign_origin"],
  ["DELETE", "null", "foreign_origin"],
])("%s from %s: %s", (method, origin, expected) => {
  expect(verdict(method, { host: "localhost:3000", origin })).toBe(expected);
});
