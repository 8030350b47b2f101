import { buildApp, buildCli } from "./steps/build.js";
import { install } from "./steps/install.js";

install();
buildApp();
await buildCli();
