import { buildCli } from "../scripts/steps/build.js";

/** A worker thread loads the bundle, in tests as anywhere else. */
export async function setup(): Promise<void> {
  await buildCli();
}
