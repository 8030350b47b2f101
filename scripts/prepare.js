// npm runs this before it packs the package or installs it from git, and also after `npm ci` in a checkout.
import { rmSync } from "node:fs";
import path from "node:path";
import { buildApp, buildCli } from "./steps/build.js";
import { install } from "./steps/install.js";
import { unlinkPackages } from "./steps/package-links.js";
import { ROOT } from "./steps/run.js";

const { npm_command: command, npm_config_local_prefix: project, npm_config_global: global } = process.env;

// A checkout builds when it is first started. npm's clone of a git URL is installed like one, and then prepared again.
const isCheckoutInstall = (command === "ci" || command === "install") && project === ROOT && global !== "true";

if (!isCheckoutInstall) {
  install();
  buildApp();
  unlinkPackages(path.join(ROOT, ".next"));
  // Chunks of earlier bundles would be packed too.
  rmSync(path.join(ROOT, "dist"), { recursive: true, force: true });
  await buildCli();
}
