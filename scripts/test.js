import { installBrowser } from "./steps/browser.js";
import { buildApp, buildCli } from "./steps/build.js";
import { install } from "./steps/install.js";
import { runTool } from "./steps/run.js";

install();
runTool("vitest/vitest.mjs", ["run", "--coverage", "--reporter=default", "--reporter=./scripts/skipped-tests.ts"]);
installBrowser();
buildApp();
await buildCli();
runTool("@playwright/test/cli.js", ["test"]);
