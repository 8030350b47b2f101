import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./run.js";

/**
 * The methods that each route file under app/api declares, by its path.
 * @returns {import("@/lib/server/http/unroutable").ApiMethods}
 */
export function apiMethods() {
  const folder = path.join(ROOT, "app", "api");
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => path.basename(file) === "route.ts" && !file.includes("[..."))
    .map((file) => [
      `/api/${path
        .dirname(file)
        .replaceAll(path.sep, "/")
        .replace(/\[(\w+)\]/g, "{$1}")}`,
      readFileSync(path.join(folder, file), "utf8").match(/(?<=^export const )[A-Z]+\b/gm),
    ]);
  return Object.fromEntries(entries);
}
