import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./run.js";

/**
 * Runs `make` unless the folder `output` was last made from the same inputs.
 * @param {{ inputs: string[], output: string }} paths Relative to the checkout.
 * @param {() => void} make
 * @returns {void}
 */
export function whenChanged({ inputs, output }, make) {
  const stamp = path.resolve(ROOT, output, ".inputs");
  const digest = digestOf(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  make();
  writeFileSync(stamp, digest);
}

/**
 * @param {string[]} inputs
 * @returns {string}
 */
function digestOf(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(path.join(ROOT, file)));
  return hash.digest("hex");
}

/**
 * @param {string} input
 * @returns {string[]}
 */
function filesIn(input) {
  const stats = statSync(path.join(ROOT, input), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats && !/\.test\.tsx?$/.test(input) ? [input] : [];
  return readdirSync(path.join(ROOT, input))
    .sort()
    .flatMap((name) => filesIn(path.join(input, name)));
}
