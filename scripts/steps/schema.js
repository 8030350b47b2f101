import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./run.js";

/** @type {[string | RegExp, string][]} */
const FOR_POSTGRESQL = [
  ['provider = "sqlite"', 'provider = "postgresql"'],
  ['"../lib/store/generated"', '"./postgresql"'],
  // An index entry holds 2.7 kB there, less than a long message. Large columns lie apart, so a search needs no cover.
  [/(?<=@@index\(\[.*), searchText/g, ""],
];

/**
 * The models are written once, for SQLite. Prisma ties a schema to one database, so the other's is derived.
 * @param {"sqlite" | "postgresql"} provider
 * @returns {string}
 */
export function schemaFor(provider) {
  const schema = readFileSync(path.join(ROOT, "prisma", "schema.prisma"), "utf8");
  return provider === "sqlite" ? schema : FOR_POSTGRESQL.reduce((text, [from, to]) => text.replace(from, to), schema);
}
