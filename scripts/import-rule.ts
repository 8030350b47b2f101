import path from "node:path";
import ts from "typescript";

/** From the top. A folder imports only from itself and from rows below its own. */
const ROWS = [
  ["app", "cli"],
  ["components"],
  ["lib/server"],
  ["lib/agents", "lib/store"],
  ["lib/understanding", "lib/toolbox"],
  ["lib/ranking"],
  ["lib/memory"],
  ["lib/sources", "lib/query"],
  ["lib/formats", "lib/llm"],
  ["lib/contracts"],
  ["lib/music"],
];

/** Components run in the browser. */
const OPEN_TO_COMPONENTS = ["lib/contracts", "lib/music"];

/** Packages that only some folders may use. */
const CONFINED = [
  { packages: /^@prisma\//, to: ["lib/store"] },
  { packages: /^next(\/|$)/, to: ["app", "components", "lib/server"] },
];

/** What is wrong with one file's imports. `file` is relative to the checkout, with forward slashes. */
export function importFaults(file: string, source: string): string[] {
  const folder = folderOf(file);
  if (!folder) return [`${file}: its folder has no row in scripts/import-rule.ts`];
  return ts.preProcessFile(source).importedFiles.flatMap(({ fileName: specifier }) => {
    const fault = /^(\.|@\/)/.test(specifier) ? ownFault(folder, file, specifier) : packageFault(folder, specifier);
    return fault ? [`${file} imports ${specifier}: ${fault}`] : [];
  });
}

function ownFault(folder: string, file: string, specifier: string): string | null {
  if (specifier === "@/package.json") return null;
  const relative = specifier.startsWith(".");
  const target = folderOf(relative ? path.posix.join(path.posix.dirname(file), specifier) : specifier.slice(2));
  if (target === folder) return null;
  if (!target) return "that is not product code";
  if (rowOf(target) <= rowOf(folder)) return `${target} is not below ${folder}`;
  if (folder === "components" && !OPEN_TO_COMPONENTS.includes(target)) return `${target} is closed to components`;
  return relative ? "import across folders by @/" : null;
}

function packageFault(folder: string, specifier: string): string | null {
  const rule = CONFINED.find(({ packages, to }) => packages.test(specifier) && !to.includes(folder));
  return rule ? `that belongs in ${rule.to.join(" or ")}` : null;
}

function folderOf(file: string): string | undefined {
  return ROWS.flat().find((folder) => file.startsWith(`${folder}/`));
}

function rowOf(folder: string): number {
  return ROWS.findIndex((row) => row.includes(folder));
}
