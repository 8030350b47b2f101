import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * Next.js reaches the packages that it does not bundle through links with names such as `pino-28069d5257187539`,
 * and npm packs no links. This has the build ask for those packages by their own names.
 * @param {string} build The build's folder.
 * @returns {void}
 */
export function unlinkPackages(build) {
  const links = linksIn(path.join(build, "node_modules"));
  const server = path.join(build, "server");
  const scripts = readdirSync(server, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".js"));
  for (const script of scripts) {
    const code = readFileSync(path.join(server, script), "utf8");
    const plain = links.reduce((rest, link) => rest.replaceAll(link, link.replace(/-[\da-f]+$/, "")), code);
    if (plain !== code) writeFileSync(path.join(server, script), plain);
  }
}

/**
 * @param {string} folder
 * @returns {string[]} Names as they are imported, with their scopes.
 */
function linksIn(folder) {
  return readdirSync(folder).flatMap((name) =>
    name.startsWith("@") ? linksIn(path.join(folder, name)).map((link) => `${name}/${link}`) : [name],
  );
}
