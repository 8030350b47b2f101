import type { App } from "./app";

declare global {
  var beatDebate: Promise<App> | undefined;
}

/**
 * The server's one app. Next.js gives each bundle its own copy of every module, so the app lives on globalThis,
 * and only the first bundle to need it loads its code.
 */
export function serverApp(): Promise<App> {
  globalThis.beatDebate ??= open().catch((error: unknown) => {
    globalThis.beatDebate = undefined;
    throw error;
  });
  return globalThis.beatDebate;
}

/** Opens the database and builds the catalogue, so that the first listener waits for neither. */
export async function warmUp(): Promise<void> {
  await (await serverApp()).deps();
}

async function open(): Promise<App> {
  const [{ openApp }, { readSettings }] = await Promise.all([import("./app"), import("./settings")]);
  return openApp(readSettings());
}
