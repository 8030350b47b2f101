import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";
import { depsFor } from "@/testing/conversation";
import { smallCatalog } from "@/testing/small-catalog";
import { TurnRun } from "./turn-run";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

async function finishedRun() {
  const input = { signal: new AbortController().signal, emit: vi.fn(), report: vi.fn(), seed: "test" };
  const run = new TurnRun(depsFor(await smallCatalog([])), input);
  await run.searchWithin(60_000, () => Promise.resolve());
  return new WeakRef(run);
}

test("nothing holds on to a turn once its searches are over", async () => {
  const run = await finishedRun();
  await setImmediate();
  collectGarbage();
  expect(run.deref()).toBeUndefined();
});
