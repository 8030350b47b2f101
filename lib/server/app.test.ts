import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { offlineSettings } from "@/testing/api";
import { ask } from "./ask";
import { serve } from "./serve";

test("ask answers with no server, again and again in one home", async () => {
  const settings = offlineSettings();
  expect((await ask(settings, { text: "Some jazz" })).tracks).toHaveLength(3);
  expect((await ask(settings, { text: "Disco", count: 5 })).tracks).toHaveLength(5);
});

test("serve names the cure for a port in use", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");
  await expect(serve(offlineSettings({ PORT: String(squatter.address().port) }), {})).rejects.toThrow("set PORT");
});
