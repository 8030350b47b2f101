/** By name, since each of the server's bundles has its own copy of Prisma's error classes. */
export function isStorageFailure(error: unknown): error is Error {
  return error instanceof Error && /^(PrismaClient|DriverAdapter|Libsql|Sqlite)/.test(error.name);
}

/** A row that was there when the request began has been deleted. */
export function isMissingRow(error: unknown): boolean {
  return isStorageFailure(error) && "code" in error && error.code === "P2025";
}
