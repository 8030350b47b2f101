import { expect, test, vi } from "vitest";
import { makeTurn } from "@/lib/contracts/turn";
import { readTurn, withTurn } from "./turn-stream";

const running = makeTurn({ id: "t", createdAt: "2025-01-01T00:00:00Z", text: "jazz" });
const done = { ...running, status: "done" as const };
const tracks = [{ id: "a:b", title: "B", artist: "A" }];
const opening = [
  { type: "start" },
  { type: "data-turn", data: running },
  { type: "data-shortlist", data: { agent: "discovery", tracks } },
];

function streamOf(chunks: object[]) {
  return new Response(chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(""));
}

test("a turn is reported as it grows", async () => {
  const seen = vi.fn();
  expect(await readTurn(streamOf([...opening, { type: "data-turn", data: done }]), seen)).toEqual(done);
  expect(seen.mock.calls.flat()).toEqual([running, { ...running, shortlists: { discovery: tracks } }, done]);
});

test("a stream that ends before its turn is a dropped connection", async () => {
  await expect(readTurn(streamOf(opening), vi.fn())).rejects.toThrow("connection dropped");
});

test("the stream's own error is passed on", async () => {
  await expect(readTurn(streamOf([{ type: "error", errorText: "Disk full" }]), vi.fn())).rejects.toThrow("Disk full");
});

test("a turn is added or brought up to date, and never goes back to running", () => {
  expect(withTurn([], running)).toEqual([running]);
  expect(withTurn([running], done)).toEqual([done]);
  expect(withTurn([done], running)).toEqual([done]);
});
