/** By name, since each of the server's bundles has its own copy of Prisma's error classes. */
export function isStorageFailure(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  // A file that libSQL cannot open at all comes as a plain error.
  return /^(PrismaClient|DriverAdapter|Libsql|Sqlite)/.test(error.name) || error.message.startsWith("ConnectionFailed");
}

/** A row that was there when the request began has been deleted. */
export function isMissingRow(error: unknown): boolean {
  return isStorageFailure(error) && "code" in error && error.code === "P2025";
}

/** The rows are gone, but a backup or the log may still hold their text. */
export function isIncompleteErasure(error: unknown): boolean {
  return error instanceof Error && error.name === "TracesRemain";
}
