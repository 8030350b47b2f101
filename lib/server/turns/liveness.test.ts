import { spawnSync } from "node:child_process";
import { hostname } from "node:os";
import { expect, test } from "vitest";
import { isAbandoned, THIS_PROCESS } from "./liveness";

const endedPid = spawnSync(process.execPath, ["--version"]).pid;

test.each([
  ["this process", THIS_PROCESS, false],
  ["a living process here", `${hostname()} ${process.ppid} 0`, false],
  ["a process on another machine", `elsewhere ${endedPid} 0`, false],
  ["an ended process here", `${hostname()} ${endedPid} 0`, true],
  ["an earlier process with this one's id", `${hostname()} ${process.pid} 0`, true],
])("a turn with a fresh heartbeat from %s", (_who, runner, abandoned) => {
  expect(isAbandoned({ runner, aliveAt: new Date() })).toBe(abandoned);
});
