import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { importFaults } from "./import-rule";

const faults = ["app", "cli", "components", "lib"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .map((file) => file.replaceAll(path.sep, "/"))
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.tsx?$|\/generated\//.test(file))
  .flatMap((file) => importFaults(file, readFileSync(file, "utf8")));

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
