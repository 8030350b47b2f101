import type { Crate } from "@/lib/contracts/crate";
import { readCrate } from "@/lib/store/crate";
import type { App } from "./app";

/** Someone who is no listener yet has an empty one. */
export async function crateOf(app: App, listenerId: string | null): Promise<Crate> {
  return listenerId ? readCrate(app.database, listenerId) : { entries: [] };
}
