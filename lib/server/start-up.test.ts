import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "@/testing/database";
import { startOrExit } from "./start-up";

test("a server whose database does not open exits with the cause", async () => {
  const file = path.join(temporaryFolder(), "notes.txt");
  writeFileSync(file, "These are notes, not a database.".repeat(50));
  vi.stubEnv("DATABASE_URL", `file:${file}`);
  const printed = vi.spyOn(console, "error").mockReturnValue();
  const exit = vi.spyOn(process, "exit").mockReturnValue(undefined as never);
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  await startOrExit();
  expect(printed).toHaveBeenCalledWith(expect.stringContaining(`Cannot open ${file}`));
  expect(exit).toHaveBeenCalledWith(1);
});
