import pino, { type DestinationStream, type Logger } from "pino";
import type { Settings } from "./settings";

export type Log = Logger;

/** Anything shorter is a placeholder, such as the key that Ollama ignores, and would blank out ordinary words. */
const SHORTEST_SECRET = 8;

/** JSON lines on stderr. Keys are removed from the finished line, so an error cannot carry one in. */
export function createLog(
  { logLevel, secrets }: Pick<Settings, "logLevel" | "secrets">,
  destination: DestinationStream = process.stderr,
): Log {
  const hidden = secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
  const streamWrite = (line: string): string => hidden.reduce((rest, key) => rest.replaceAll(key, "[hidden]"), line);
  return pino(
    {
      level: logLevel,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      hooks: { streamWrite },
    },
    destination,
  );
}
