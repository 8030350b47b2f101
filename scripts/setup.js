import { buildCli } from "./steps/build.js";
import { install } from "./steps/install.js";

install();
// The development server's worker threads run from this bundle.
await buildCli();
